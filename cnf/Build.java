import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What build.sh does for ./plinth, for plinth.cmd, whose own language cannot compare file times. */
record Build(Path top, String maven) {
  private static final List<String> SOURCES =
      List.of("pom.xml", "bnd.bnd", "cnf", "Engine", "Config", "src/main", "src/assembly");

  public static void main(String[] arguments) throws Exception {
    Build build = new Build(Path.of(arguments[0]), arguments[1]);
    Path stamp = build.top.resolve("distro/target/built");
    if (!Files.exists(stamp) || build.hasSourceAfter(Files.getLastModifiedTime(stamp))) {
      System.out.println("Building Plinth; the first build also downloads its libraries.");
      Files.createDirectories(stamp.getParent());
      Path begun = Files.writeString(stamp.resolveSibling("built.new"), "");
      build.all();
      Files.move(begun, stamp, REPLACE_EXISTING);
    }
  }

  private boolean hasSourceAfter(FileTime built) throws IOException {
    List<Path> modules = new ArrayList<>(List.of(top));
    modules.addAll(list(top, "*"));
    modules.addAll(list(top.resolve("samples"), "*"));
    modules.removeIf(module -> module.endsWith("bench") || !Files.exists(module.resolve("pom.xml")));
    for (Path module : modules) {
      for (Path source : SOURCES.stream().map(module::resolve).filter(Files::exists).toList()) {
        try (Stream<Path> files = Files.walk(source)) {
          if (files.anyMatch(file -> file.toFile().lastModified() > built.toMillis())) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private void all() throws Exception {
    Path home = top.resolve("distro/target/plinth");
    maven(top, home);
    String listed = Files.readString(top.resolve("pom.xml"));
    for (Path port : list(top, "platform-*")) {
      if (Files.exists(port.resolve("pom.xml")) && !listed.contains(">" + port.getFileName() + "<")) {
        maven(port, home);
      }
    }
    Path built = Files.createDirectories(top.resolve("Platforms/.built"));
    for (Path jar : list(home.resolve("Platforms"), "plinth-platform-*.jar")) {
      place(jar, built.resolve(jar.getFileName()), built.resolveSibling(jar.getFileName()));
    }
  }

  private void maven(Path folder, Path home) throws InterruptedException {
    var command =
        List.of(maven, "-B", "-ntp", "-q", "-Dmaven.test.skip=true", "-Dplinth.home=" + home, "package");
    try {
      if (new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start().waitFor() == 0) {
        return;
      }
    } catch (IOException e) {
      System.out.println("error: Plinth is built with Maven 3.8 or newer; install it");
    }
    System.exit(2);
  }

  /** A jar that the user has changed or taken out is theirs. */
  private static void place(Path jar, Path last, Path dropped) throws IOException {
    boolean ours =
        Files.exists(last)
            ? Files.exists(dropped) && Files.mismatch(last, dropped) < 0
            : !Files.exists(dropped);
    if (ours) {
      Files.copy(jar, last, REPLACE_EXISTING);
      Path part = Files.copy(jar, Path.of(dropped + ".part"), REPLACE_EXISTING);
      Files.move(part, dropped, ATOMIC_MOVE);
    }
  }

  private static List<Path> list(Path folder, String glob) throws IOException {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
      entries.forEach(found::add);
    }
    return found;
  }
}
