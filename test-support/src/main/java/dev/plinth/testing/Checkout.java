package dev.plinth.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What surrounds a test: the checkout, its build, and the programs of the machine. */
public final class Checkout {
  private Checkout() {}

  /** The top of the checkout. */
  public static Path top() {
    return Path.of(System.getProperty("plinth.checkout", "..")).toAbsolutePath().normalize();
  }

  /** The installation that the build made. It exists for tests named {@code *IT}. */
  public static Path installation() {
    return top().resolve("distro/target/plinth");
  }

  /** An archive of the installation, by what follows the version in its name. */
  public static Path archive(String form) throws IOException {
    try (Stream<Path> files = Files.list(top().resolve("distro/target"))) {
      String name = ".*/plinth-[\\d.]+(-SNAPSHOT)?" + form + "\\.tar\\.gz";
      return files.filter(file -> file.toString().matches(name)).findFirst().orElseThrow();
    }
  }

  /** Copies the content, shaders and bindings that a sample has into a project. */
  public static void copySampleContent(String sample, Path project) throws IOException {
    Path from = installation().resolve("Samples").resolve(sample);
    for (String folder : List.of("Content", "Platforms", "Shaders", "Config/DefaultInput.ini")) {
      if (!Files.exists(from.resolve(folder))) {
        continue;
      }
      try (Stream<Path> files = Files.walk(from.resolve(folder))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path copy = project.resolve(from.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }

  /** A folder of outside test files beside the checkout. The test is skipped without it. */
  public static Path corpus(String name) {
    return shared("corpus/" + name);
  }

  /** A folder of the material that may lie beside the checkout. The test is skipped without it. */
  public static Path shared(String name) {
    Path folder = top().resolveSibling("shared").resolve(name);
    assumeTrue(Files.isDirectory(folder), "there is no shared material at " + folder);
    return folder;
  }

  /** A program on the path. Without it the test is skipped, except in CI, where it fails. */
  public static Path program(String name) {
    Optional<Path> found =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
            .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
            .filter(File::isFile)
            .map(File::toPath)
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(found.isPresent() || System.getenv("CI") != null, name + " is not installed");
    return found.orElseThrow(() -> new AssertionError(".ci/run must install " + name));
  }
}
