package dev.plinth.it.host;

import static dev.plinth.testing.Eventually.eventually;
import static dev.plinth.testing.Eventually.isCollected;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.Engine;
import dev.plinth.hal.PlatformTime;
import dev.plinth.platform.Platform;
import dev.plinth.shader.platform.ShaderPlatforms;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

@ExtendWith(PaxExam.class)
public class IsolationIT {
  @Test
  public void theEngineRunsWithNoPlatform(BundleContext context) {
    Engine engine = service(context, Engine.class);
    assertThat(FrameworkUtil.getBundle(getClass())).isEqualTo(context.getBundle());
    assertThat(engine.platforms().all()).isEmpty();
    assertThat(engine.platforms().find("Anything")).isEmpty();
    assertThat(engine.platforms().host()).isEmpty();
    assertThat(service(context, ShaderPlatforms.class).list()).isEmpty();
  }

  @Test
  public void aPlatformCannotLoadAnothersClassesOrTheEnginesPrivateOnes(BundleContext context)
      throws Exception {
    Bundle one = install(context, Toys.clock("One", 1).header("DynamicImport-Package", "*"));
    Bundle two = install(context, Toys.clock("Two", 2));
    assertThat(two.loadClass("toy.Two.TwoPlatformTime")).isNotNull();
    assertThat(one.loadClass(PlatformTime.class.getName())).isEqualTo(PlatformTime.class);
    for (String name :
        List.of(
            "toy.Two.TwoPlatformTime",
            "dev.plinth.core.Activator",
            "dev.plinth.internal.Folders",
            "org.ini4j.Ini")) {
      assertThatThrownBy(() -> one.loadClass(name)).isInstanceOf(ClassNotFoundException.class);
    }
  }

  @Test
  public void aPlatformsLoaderIsCollectedAfterRemoval(BundleContext context) throws Exception {
    assertThat(
            isCollected(
                useAndRemove(context, "context.arena().allocate(8); context.listen(event -> {});")))
        .isTrue();
  }

  @Test
  public void aPlatformThatLeaksIsCaught(BundleContext context) throws Exception {
    WeakReference<ClassLoader> loader =
        useAndRemove(context, "System.getProperties().put(\"toy.leak\", this);");
    boolean collectedWhileLeaked = isCollected(loader);
    System.getProperties().remove("toy.leak");
    assertThat(collectedWhileLeaked).isFalse();
    assertThat(isCollected(loader)).isTrue();
  }

  @Test
  public void noEngineClassOrResourceHoldsAPlatformsName(BundleContext context) throws Exception {
    List<String> names = new ArrayList<>();

    for (Path jar : installed("Platforms")) {
      try (JarFile file = new JarFile(jar.toFile())) {
        names.add(file.getManifest().getMainAttributes().getValue("Plinth-Platform"));
      }
    }
    assertThat(names).contains("Linux", "Windows");
    Pattern known =
        Pattern.compile(
            "(?<![A-Za-z])(Log)?("
                + String.join("|", names)
                + "|Win64|Win32|linux)(Platform|(?![A-Za-z]))");
    int read = 0;
    for (Path jar : installed("lib")) {
      if (jar.getFileName().toString().startsWith("plinth-")) {
        Bundle bundle = context.installBundle(jar.toUri().toString());
        for (URL entry : Collections.list(bundle.findEntries("/", "*.*", true))) {
          try (InputStream in = entry.openStream()) {
            String content = entry.getPath() + new String(in.readAllBytes(), ISO_8859_1);
            assertThat(known.matcher(content).results().map(match -> match.group()).toList())
                .as(entry.getPath())
                .isEmpty();
            read++;
          }
        }
      }
    }
    assertThat(read).isGreaterThan(100);
  }

  @Test
  public void aPlatformWithARandomNameWorksInEveryCommand(BundleContext context) throws Exception {
    String name = "P" + Long.toString(new Random().nextLong(Long.MAX_VALUE), 36);
    BundleJar jar = Toys.clock(name, 77, "[ShaderPlatform " + name + "_SM5]");
    install(context, jar);
    assertThat(service(context, ShaderPlatforms.class).find(name + "_SM5")).isPresent();
    Path root = Files.createTempDirectory("plinth-random");
    try {
      Path file = jar.writeTo(root.resolve("random.jar"));
      Launcher plinth = Launcher.plinth("--root", root);
      try (var watch = plinth.start("platform", "watch", "--count", "1")) {
        eventually("it watches", () -> watch.err().contains("Watching"));
        assertThat(plinth.run("platform", "add", file).expect(0).out()).contains(name);
        assertThat(watch.finish().out()).contains("arrived " + name);
      }
      assertThat(plinth.run("platform", "list").expect(0).out()).contains(name);
      assertThat(plinth.run("log", "list").expect(0).out()).contains("Log" + name);
      assertThat(plinth.run("platform", "info", name).expect(0).out())
          .contains(name + "_SM5", "77 ns");
      for (String command : List.of("diag", "wait", "remove")) {
        assertThat(plinth.run("platform", command, name).expect(0).out()).contains(name);
      }
    } finally {
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.toList().reversed()) {
          Files.delete(file);
        }
      }
    }
  }

  private static WeakReference<ClassLoader> useAndRemove(BundleContext context, String constructor)
      throws Exception {
    Bundle bundle = install(context, Toys.withClock("Toy", constructor, "return 9;"));
    Platform platform = service(context, Engine.class).platforms().require("Toy");
    assertThat(platform.hal().get(PlatformTime.class).nanos()).isEqualTo(9);
    WeakReference<ClassLoader> loader =
        new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader());
    bundle.uninstall();
    eventually("the platform leaves", () -> !platform.isPresent());
    return loader;
  }

  private static Bundle install(BundleContext context, BundleJar jar) throws Exception {
    Bundle bundle =
        context.installBundle(
            "fixture" + context.getBundles().length, new ByteArrayInputStream(jar.bytes()));
    bundle.start();
    String name = bundle.getHeaders().get("Plinth-Platform");
    eventually(
        name + " arrives", () -> service(context, Engine.class).platforms().find(name).isPresent());
    return bundle;
  }

  private static List<Path> installed(String folder) throws IOException {
    try (Stream<Path> files = Files.list(Checkout.installation().resolve(folder))) {
      return files.toList();
    }
  }

  private static <T> T service(BundleContext context, Class<T> type) {
    return context.getService(context.getServiceReference(type));
  }
}
