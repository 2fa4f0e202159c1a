package dev.plinth.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.internal.Folders;
import dev.plinth.internal.home.Home;
import dev.plinth.launcher.host.RunningHost;
import dev.plinth.paths.Directories;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The run that the JVM's start-up cache is made from. It works on a root of its own making, so the
 * cache never holds a name from the user's platforms or project.
 */
public final class Training {
  private static final List<String> QUERIES = List.of("platform", "config", "paths", "modules");

  private Training() {}

  /** Takes an empty folder to work in, and {@code query} or {@code full}. */
  public static void main(String[] arguments) throws IOException {
    Path work = Path.of(arguments[0]);
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    Path file = work;
    try (InputStream in =
        Objects.requireNonNull(Training.class.getResourceAsStream("training.txt"))) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        if (line.startsWith("file ")) {
          file = work.resolve(line.substring("file ".length()));
          Files.createDirectories(file.resolve("..").normalize());
          Files.writeString(file, "");
        } else if (line.equals("beside a host")) {
          RunningHost host = RunningHost.start(Map.of(Directories.ROOT, work.toString()), () -> {});
          host.deployments().follow();
          Main.run(
              List.of("--root", work.toString(), "platform", "list"), work.toRealPath(), out, out);
          Main.run(List.of("--root", work.toString(), "log", "list"), work.toRealPath(), out, out);
          host.close();
        } else if (line.startsWith("resource ")) {
          Path copy = work.resolve(line.substring("resource ".length()));
          Files.createDirectories(copy.resolveSibling(""));
          try (InputStream bytes =
              Objects.requireNonNull(Training.class.getResourceAsStream(Folders.name(copy)))) {
            Files.copy(bytes, copy);
          }
        } else if (line.startsWith("jar ")) {
          pack(work.resolve(line.substring("jar ".length())));
        } else if (line.startsWith("  ")) {
          Files.writeString(
              file, line.substring(2) + "\n", java.nio.file.StandardOpenOption.APPEND);
        } else if (line.startsWith("alone ")) {
          Main.run(List.of(line.substring("alone ".length())), work, out, out);
        } else if (line.startsWith("plinth ")) {
          List<String> words = new ArrayList<>(List.of("--root", work.toString()));
          for (String word : line.substring("plinth ".length()).split(" ", -1)) {
            words.add(
                word.replace("$WORK", work.toString()).replace("$HOME", Home.find().toString()));
          }
          if (arguments[1].equals("full") || QUERIES.stream().anyMatch(words::contains)) {
            // The search for a project ends at the root, so it never finds one around the cache.
            Main.run(words, work.toRealPath(), out, out);
          }
        }
      }
    }
    Folders.delete(work);
    System.exit(0);
  }

  /** Turns a folder into a jar of the same name. */
  private static void pack(Path folder) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes);
        Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        zip.putNextEntry(new ZipEntry(folder.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, zip);
      }
    }
    Folders.delete(folder);
    Files.write(folder, bytes.toByteArray());
  }
}
