package dev.plinth.staging.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An unpacked JDK or JRE for any system, known by its {@code release} file.
 *
 * @param release the keys of that file, with their values unquoted
 */
public record Jdk(Path home, SortedMap<String, String> release) {
  private static final String SYSTEM = "OS_NAME";
  private static final String ARCHITECTURE = "OS_ARCH";
  private static final String VERSION = "JAVA_VERSION";

  /** The one that runs this process. */
  public static Jdk running() throws IOException {
    return at(Path.of(System.getProperty("java.home")));
  }

  /** The one in a folder, or in the application bundle that the folder is. */
  public static Jdk at(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      throw refusal(folder, "it does not exist", "check the path");
    }
    Path home =
        Stream.of(folder, folder.resolve("Contents/Home"))
            .filter(Jdk::isWhole)
            .findFirst()
            .orElseThrow(
                () ->
                    refusal(
                        folder,
                        "it is no unpacked JDK, which has release, bin/java, lib/modules and lib/jrt-fs.jar",
                        "unpack the JDK, and name the folder that holds its bin/ and lib/"));
    SortedMap<String, String> release = new TreeMap<>();
    for (String line : Files.readAllLines(home.resolve("release"), ISO_8859_1)) {
      String[] parts = line.split("=", 2);
      if (parts.length == 2) {
        release.put(parts[0].replaceAll("\\W", ""), parts[1].strip().replaceAll("^\"|\"$", ""));
      }
    }
    for (String key : List.of(SYSTEM, ARCHITECTURE, VERSION)) {
      if (!release
          .getOrDefault(key, "")
          .matches(key.equals(VERSION) ? "\\d{1,4}\\b.*" : "[\\w -]+")) {
        throw refusal(
            home, "its release file has no usable " + key, "use a JDK as its maker ships it");
      }
    }
    return new Jdk(home.toAbsolutePath(), Collections.unmodifiableSortedMap(release));
  }

  /** In lower case. */
  public String system() {
    return fact(SYSTEM);
  }

  /** In lower case. */
  public String architecture() {
    return fact(ARCHITECTURE);
  }

  /**
   * Checks its version.
   *
   * @throws PlinthException if Plinth's script for its system cannot start it
   */
  public void requireNewEnough() {
    // The sh script gives the JVM options that came with 25.
    int oldest = usesCmd() ? 24 : 25;
    if (feature() < oldest) {
      throw unfit(
          "it is " + summary() + ", and Plinth there needs Java " + oldest, "name a newer JDK");
    }
  }

  /** The names of all its modules. */
  public SortedSet<String> modules() throws IOException {
    try (JdkContents contents = new JdkContents(this)) {
      return contents.modules();
    }
  }

  /** The first number of its version. */
  int feature() {
    return Integer.parseInt(fact(VERSION).split("\\D", 2)[0]);
  }

  /** A release file and {@code os.arch} may spell one architecture in two ways. */
  Set<String> architectureNames() {
    Set<String> intel = Set.of("amd64", "x86_64");
    return intel.contains(architecture()) ? intel : Set.of(architecture());
  }

  /** Whether its programs start on this machine. */
  boolean runsHere() throws IOException {
    Jdk own = running();
    return system().equals(own.system()) && architectureNames().contains(own.architecture());
  }

  /** Whether its programs are started from {@code cmd}, and not from {@code sh}. */
  public boolean usesCmd() {
    return Files.exists(home.resolve("bin/java.exe"));
  }

  Optional<Path> jlink() {
    return Optional.of(home.resolve(usesCmd() ? "bin/jlink.exe" : "bin/jlink"))
        .filter(Files::exists);
  }

  Optional<Path> jmods() {
    return Optional.of(home.resolve("jmods"))
        .filter(folder -> Files.exists(folder.resolve("java.base.jmod")));
  }

  /** Whether its own jlink has anything to link from. */
  boolean isLinkable() throws IOException {
    if (jmods().isPresent()) {
      return true;
    }
    try (JdkContents contents = new JdkContents(this)) {
      return contents.standsInForJmods();
    }
  }

  /** Its version, system and architecture, for a message. */
  String summary() {
    return "Java %s for %s on %s"
        .formatted(release.get(VERSION), release.get(SYSTEM), release.get(ARCHITECTURE));
  }

  /** The lines of its release file, but for the modules. */
  List<String> origin() {
    return release.entrySet().stream()
        .filter(line -> !line.getKey().equals("MODULES"))
        .map(Jdk::line)
        .toList();
  }

  /** Says why this one will not do. */
  PlinthException unfit(String cause, String mend) {
    return refusal(home, cause, mend);
  }

  private static boolean isWhole(Path home) {
    return Stream.of("release", "lib/modules", "lib/jrt-fs.jar")
            .map(home::resolve)
            .allMatch(Files::isRegularFile)
        && Stream.of("bin/java", "bin/java.exe").map(home::resolve).anyMatch(Files::isRegularFile);
  }

  private static String line(Map.Entry<String, String> entry) {
    return entry.getKey() + "=\"" + entry.getValue() + "\"";
  }

  private String fact(String key) {
    return release.getOrDefault(key, "").toLowerCase(Locale.ROOT);
  }

  private static PlinthException refusal(Path folder, String cause, String mend) {
    return new PlinthException(new Problem("package-jdk", folder.toString(), 0, cause, mend));
  }
}
