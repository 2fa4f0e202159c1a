package dev.plinth.it.shader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.host.Host;
import dev.plinth.internal.Folders;
import dev.plinth.launcher.dispatch.CommandIndex;
import dev.plinth.paths.Directories;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A project and a platform, Toy, in a host that runs the shader commands in the test's JVM. */
abstract class Workshop {
  @TempDir Path root;
  Path project;
  Path out;
  Host host;

  @BeforeEach
  void start() throws IOException {
    project = Files.createDirectory(root.resolve("Game"));
    out = root.resolve("out");
    Files.createDirectory(root.resolve("Platforms"));
    host =
        Host.builder()
            .root(root)
            .project(project)
            .property(Directories.HOME, Checkout.installation().toString())
            .start();
    toy();
  }

  @AfterEach
  void stop() {
    host.close();
  }

  /** A descriptor's lines as {@code platform new} writes them, and some more. */
  static BundleJar platform(String name, String main, String... lines) {
    return BundleJar.platform(
        name,
        main,
        "[ShaderPlatform " + name.toUpperCase(Locale.ROOT) + "_SM5]",
        "Language=Vulkan\nMaxFeatureLevel=SM5\nbIsConsole=true",
        String.join("\n", lines));
  }

  void toy(String... lines) throws IOException {
    drop("toy.jar", platform("Toy", "", lines));
  }

  void drop(String file, BundleJar jar) throws IOException {
    jar.writeTo(root.resolve("Platforms").resolve(file));
    host.deployments().rescan();
  }

  Path write(String path, String text) throws IOException {
    Path file = project.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Writes a fragment shader that gives one value, with some lines from line 2 on. */
  Path frag(String name, String value, String... lines) throws IOException {
    return write(
        "Shaders/" + name + ".frag",
        "#version 450\n"
            + String.join("\n", lines)
            + "\nlayout(location = 0) out vec4 pixel;\nvoid main() { pixel = vec4("
            + value
            + "); }\n");
  }

  /** Runs {@code shader WORD --json}. */
  Outcome shader(String word, Object... arguments) throws Exception {
    Command command = new CommandIndex(host.engine()).all().get("shader " + word).get();
    CommandIndex.parser("shader " + word, command)
        .parseArgs(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    StringWriter err = new StringWriter();
    try {
      Result result =
          command.run(
              new Invocation(
                  host.engine(), new PrintWriter(err), new PrintWriter(err), true, false));
      return new Outcome(result.status(), result.render(true), err.toString());
    } catch (PlinthException e) {
      return new Outcome(2, "", e.problem().toString());
    }
  }

  /** Compiles the project's shaders for Toy into {@link #out}. */
  Outcome compile() throws Exception {
    return shader("compile", "--shader-platform", "TOY_SM5", "--out", out);
  }

  /** Compiles, and gives the number of permutations that took work, by shader. */
  Map<String, Integer> compiled() throws Exception {
    Map<String, Integer> counts = new TreeMap<>();
    for (JsonElement element :
        compile().expect(0).json().getAsJsonObject().getAsJsonArray("shaders")) {
      JsonObject built = element.getAsJsonObject();
      counts.put(
          Folders.name(Path.of(built.get("source").getAsString())),
          built.get("compiled").getAsInt());
    }
    counts.values().removeIf(count -> count == 0);
    return counts;
  }

  /** Each file below a folder, with its bytes as text. */
  static Map<String, String> contents(Path folder) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return contents;
  }

  static String disassembled(Path spirv) throws Exception {
    return Launcher.of(Checkout.program("spirv-dis")).run(spirv).expect(0).out();
  }
}
