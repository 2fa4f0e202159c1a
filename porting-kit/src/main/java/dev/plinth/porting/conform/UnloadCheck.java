package dev.plinth.porting.conform;

import dev.plinth.Engine;
import dev.plinth.Subscription;
import dev.plinth.deploy.Deployments;
import dev.plinth.platform.Platform;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Takes a platform out, and finds what keeps its class loader alive. Make it before using the HAL.
 */
final class UnloadCheck {
  private static final int COLLECTIONS = 20;

  private final Engine engine;
  private final Path jar;
  private final WeakReference<ClassLoader> loader;
  private final Set<String> classes;
  private final Set<Thread> before = new HashSet<>(Thread.getAllStackTraces().keySet());

  UnloadCheck(Engine engine, Platform platform, Path jar) {
    this.engine = engine;
    this.jar = jar;
    loader =
        new WeakReference<>(
            engine.extensions(Platform.class).stream()
                .filter(service -> service.platform().equals(Optional.of(platform.name())))
                .flatMap(service -> service.bundle().stream())
                .findFirst()
                .orElseThrow()
                .adapt(BundleWiring.class)
                .getClassLoader());
    classes =
        platform.files().list("").stream()
            .map(path -> path.replace('/', '.'))
            .collect(Collectors.toSet());
  }

  /** What went wrong, if anything. */
  Optional<String> run() throws IOException, InterruptedException {
    List<String> warnings = new CopyOnWriteArrayList<>();
    try (Subscription _ = engine.logs().redirectConsole(warnings::add)) {
      Files.delete(jar);
      engine.service(Deployments.class).rescan();
    }
    for (int i = 0; i < COLLECTIONS && !loader.refersTo(null); i++) {
      System.gc();
      Thread.sleep(25);
    }
    Optional<String> unclean =
        warnings.stream()
            .filter(line -> line.contains("[removal-") || line.contains("[code-"))
            .findFirst();
    return loader.refersTo(null) || unclean.isPresent() ? unclean : Optional.of(describeLeak());
  }

  private String describeLeak() {
    Set<String> pinning = new TreeSet<>();
    Set<String> started = new TreeSet<>();
    for (Map.Entry<Thread, StackTraceElement[]> live : Thread.getAllStackTraces().entrySet()) {
      Thread thread = live.getKey();
      String name = "'" + thread.getName() + "'";
      if (isPlatforms(thread.getContextClassLoader())
          || isPlatforms(thread.getClass().getClassLoader())
          || Stream.of(live.getValue())
              .anyMatch(frame -> classes.contains(frame.getClassName() + ".class"))) {
        pinning.add(name);
      } else if (!before.contains(thread)
          && !thread.getName().startsWith("Plinth ")
          && !thread.getName().startsWith("Felix")) {
        started.add(name);
      }
    }
    if (!pinning.isEmpty()) {
      return "the thread "
          + String.join(", ", pinning)
          + " pins its class loader; start threads with PlatformContext.startThread, and end them on an interrupt";
    }
    return "its class loader is still held; look for a listener, a thread-local or a native callback that it never took back"
        + (started.isEmpty()
            ? ""
            : ", and at the threads that it left: " + String.join(", ", started));
  }

  private boolean isPlatforms(@org.jspecify.annotations.Nullable ClassLoader other) {
    return other != null && loader.refersTo(other);
  }
}
