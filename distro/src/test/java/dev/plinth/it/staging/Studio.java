package dev.plinth.it.staging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.command.CommandSet;
import dev.plinth.host.Host;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A root and a project side by side in a temporary folder. */
final class Studio {
  final Path top;
  final Path root;
  final Path project;

  Studio(Path top) throws IOException {
    this.top = top;
    root = Files.createDirectories(top.resolve("root"));
    project = Files.createDirectories(top.resolve("Demo"));
  }

  /** A bundle with a command that writes a file, and whose class writes it as soon as it loads. */
  static BundleJar marking(BundleJar jar, String word, Path mark) {
    return jar.imports("dev.plinth", "dev.plinth.command")
        .declares(CommandSet.class, "tool.Tool", word)
        .code(
            """
            package tool;
            import dev.plinth.command.*;
            import java.util.Map;
            import java.util.function.Supplier;
            public class Tool implements CommandSet {
              static { new java.io.File("%s").mkdir(); }
              public Map<String, Supplier<Command>> commands() { return Map.of(); }
            }
            """
                .formatted(mark));
  }

  Path drop(String file, BundleJar jar) throws IOException {
    return jar.writeTo(root.resolve("Platforms").resolve(file));
  }

  /** Writes a file of the project. */
  Path write(String path, String... lines) throws IOException {
    Files.createDirectories(project.resolve(path).getParent());
    return Files.writeString(project.resolve(path), String.join("\n", lines) + "\n");
  }

  /** Writes a zip of texts into the project. */
  Path zip(String path, Map<String, String> entries) throws IOException {
    Path file = write(path);
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> entry : new TreeMap<>(entries).entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(ISO_8859_1));
      }
    }
    return file;
  }

  Host host() throws IOException {
    return Host.builder().root(root).project(project).follow(false).start();
  }

  /** Runs a command in a host of its own, inside this process. */
  Outcome run(Object... arguments) throws IOException {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    try (Host host = host()) {
      List<String> words = Stream.of(arguments).map(Object::toString).toList();
      int status = host.execute(words, new PrintWriter(out), new PrintWriter(err));
      return new Outcome(status, out.toString(), err.toString());
    }
  }

  Launcher launcher() {
    return Launcher.plinth("--root", root, "--project", project);
  }

  /** The bytes of every file below a folder, one char each, by relative path. */
  static SortedMap<String, String> contents(Path folder) throws IOException {
    SortedMap<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return contents;
  }
}
