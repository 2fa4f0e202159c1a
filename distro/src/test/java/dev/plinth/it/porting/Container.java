package dev.plinth.it.porting;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A stock OSGi framework in a process of its own, with nothing else on its class path.
 *
 * @param framework its jar, below the distribution's build folder
 * @param root Plinth's root and project, and the working directory
 */
record Container(String framework, Path root) {
  private static final String MAIN =
      """
      import org.osgi.framework.*;
      void main(String[] jars) throws Exception {
        var framework = ServiceLoader.load(org.osgi.framework.launch.FrameworkFactory.class).findFirst().orElseThrow()
            .newFramework(Map.of("org.osgi.framework.storage", "storage"));
        framework.start();
        try {
          List<Bundle> bundles = new ArrayList<>();
          for (String jar : jars) {
            bundles.add(framework.getBundleContext().installBundle(Path.of(jar).toUri().toString()));
          }
          for (Bundle bundle : bundles) {
            bundle.start();
          }
        } finally {
          framework.stop();
          framework.waitForStop(0);
        }
      }
      """;

  private static String activator(String statements, String methods) {
    return """
      package probe;
      import dev.plinth.*;
      import java.nio.file.*;
      import java.util.*;
      import org.osgi.framework.*;
      public class Probe implements BundleActivator {
        Engine engine;
        public void start(BundleContext context) throws Exception {
          engine = context.getService(context.getServiceReference(Engine.class));
          for (Bundle bundle : context.getBundles()) {
            String platform = bundle.getHeaders().get("Plinth-Platform");
            boolean declares = String.valueOf(bundle.getHeaders().get("Provide-Capability")).contains("register:=\\"dev.plinth");
            while (platform != null ? engine.platforms().find(platform).isEmpty() : declares && bundle.getRegisteredServices() == null) {
              Thread.sleep(1);
            }
          }
          %s
        }
        public void stop(BundleContext context) {}
        %s
      }
      """
        .formatted(statements, methods);
  }

  /** Runs a command as the launcher would, progress bar included. */
  private static final String COMMANDS =
      """
      void run(String name, String... arguments) throws Exception {
        for (var set : engine.extensions(dev.plinth.command.CommandSet.class)) {
          if (set.get().commands().containsKey(name)) {
            var command = set.get().commands().get(name).get();
            new picocli.CommandLine(command).parseArgs(arguments);
            var call = new dev.plinth.command.Invocation(
                engine, new java.io.PrintWriter(System.out), new java.io.PrintWriter(System.err), false, true);
            var result = command.run(call);
            call.print(result);
            System.out.println(name + " exits " + result.status());
          }
        }
      }
      """;

  /** The jars that the manual lists for a row, with those of the rows that it needs. */
  static Set<Path> jarsOf(String row) throws IOException {
    String[] cells =
        Files.readAllLines(Checkout.top().resolve("docs/embedding.md")).stream()
            .filter(line -> line.startsWith("| " + row + " |"))
            .findFirst()
            .orElseThrow()
            .split("\\|", -1);
    Set<Path> jars = cells[3].isBlank() ? new LinkedHashSet<>() : jarsOf(cells[3].strip());
    Pattern.compile("`(.+?)`")
        .matcher(cells[4])
        .results()
        .forEach(jar -> jars.add(Checkout.installation().resolve("lib").resolve(jar.group(1))));
    return jars;
  }

  /** Starts a row's jars and some more, and then a bundle whose activator has these statements. */
  Outcome run(String row, List<Path> more, String statements) throws Exception {
    boolean commands = !row.equals("kernel");
    BundleJar probe =
        BundleJar.bundle("probe")
            .header("Bundle-Activator", "probe.Probe")
            .header("DynamicImport-Package", "*")
            .code(activator(statements, commands ? COMMANDS : ""));
    List<Path> jars = new ArrayList<>(jarsOf(row));
    jars.addAll(more);
    jars.add(probe.writeTo(root.resolve("probe.jar")));
    return Launcher.of(
            Path.of(System.getProperty("java.home"), "bin/java"),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "--enable-native-access=ALL-UNNAMED",
            "-Dplinth.home=" + Checkout.installation(),
            "-Dplinth.root=" + root,
            "-cp",
            Checkout.installation().resolveSibling(framework),
            Files.writeString(root.resolve("Main.java"), MAIN))
        .in(root)
        .env("DISPLAY", "")
        .env("WAYLAND_DISPLAY", "")
        .env("SDL_AUDIO_DRIVER", "dummy")
        .run(jars.toArray())
        .expect(0);
  }
}
