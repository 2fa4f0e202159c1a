import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The build behind every script. It takes the checkout and Maven's arguments. Without any it builds
 * the product alone, and only if something that cnf/sources names has changed.
 */
record Build(Path top, Path home, Path stamp) {
  /** What ends the name of a script here; plinth.cmd sets it. */
  private static final String SUFFIX = System.getProperty("script.suffix", "");

  public static void main(String[] arguments) throws Exception {
    Path top = Path.of(arguments[0]);
    Path target = Files.createDirectories(top.resolve("distro/target"));
    Build build = new Build(top, target.resolve("plinth"), target.resolve("built"));
    if (arguments.length > 1) {
      build.all(List.of(arguments).subList(1, arguments.length));
      return;
    }
    try (FileChannel turn = FileChannel.open(target.resolve("build.lock"), CREATE, WRITE)) {
      // A second terminal waits for this build instead of starting its own.
      turn.lock();
      if (build.isStale()) {
        System.out.println("Building Plinth; the first build also downloads its libraries.");
        build.all(List.of("-q", "-Dplinth.productOnly", "-Dmaven.test.skip=true", "package"));
      } else if (!Files.isDirectory(top.resolve("Platforms"))) {
        build.placePublicPlatforms();
      }
    }
  }

  /** Folders count too, since deleting a source changes nothing but its folder. */
  private boolean isStale() throws IOException {
    long built = stamp.toFile().lastModified();
    for (String glob : Files.readString(top.resolve("cnf/sources")).strip().split(" ")) {
      for (Path source : expand(top, glob)) {
        try (Stream<Path> files = Files.walk(source)) {
          if (files.anyMatch(file -> file.toFile().lastModified() > built)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** A port that the root POM does not list builds against the installation, as an outsider's. */
  private void all(List<String> arguments) throws Exception {
    Path begun = Files.writeString(stamp.resolveSibling("built.new"), "");
    maven(arguments);
    run(List.of(home.resolve("bin/plinth" + SUFFIX).toString(), "--warm-up"));
    String listed = Files.readString(top.resolve("pom.xml"));
    for (Path pom : expand(top, "platform-*/pom.xml")) {
      if (!listed.contains("<module>" + pom.getParent().getFileName() + "</module>")) {
        maven(arguments, "-f", pom.toString(), "-Dplinth.home=" + home);
      }
    }
    placePublicPlatforms();
    Files.move(begun, stamp, REPLACE_EXISTING);
  }

  private void maven(List<String> arguments, String... more) throws InterruptedException {
    var command = new ArrayList<>(List.of("mvn" + SUFFIX, "-B", "-ntp", "-Dstyle.color=never"));
    command.addAll(List.of(more));
    command.addAll(arguments);
    try {
      int status = run(command);
      if (status != 0) {
        System.exit(status);
      }
    } catch (IOException e) {
      System.err.println("error: Plinth is built with Maven 3.8 or newer; install it");
      System.exit(2);
    }
  }

  private int run(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder process = new ProcessBuilder(command).directory(top.toFile()).inheritIO();
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return process.start().waitFor();
  }

  /** A jar that the user has changed or taken out since the last build is theirs, and stays so. */
  private void placePublicPlatforms() throws IOException {
    Path built = Files.createDirectories(top.resolve("Platforms/.built"));
    for (Path jar : expand(home, "Platforms/plinth-platform-*.jar")) {
      Path last = built.resolve(jar.getFileName());
      Path dropped = built.resolveSibling(jar.getFileName());
      if (Files.exists(last)
          ? Files.exists(dropped) && Files.mismatch(last, dropped) < 0
          : !Files.exists(dropped)) {
        Files.copy(jar, last, REPLACE_EXISTING);
        Path part = Files.copy(jar, Path.of(dropped + ".part"), REPLACE_EXISTING);
        Files.move(part, dropped, ATOMIC_MOVE);
      }
    }
  }

  private static List<Path> expand(Path folder, String glob) throws IOException {
    String[] steps = glob.split("/", 2);
    List<Path> found = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, steps[0])) {
        for (Path entry : entries) {
          found.addAll(steps.length == 1 ? List.of(entry) : expand(entry, steps[1]));
        }
      }
    }
    return found;
  }
}
