package dev.plinth.staging.packaging;

import dev.plinth.PlinthException;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.staging.output.Content;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a platform's descriptors and a JDK say of a package.
 *
 * @param lineage the platform first, then its ancestors and lenders
 */
public record PackageTarget(List<PlatformInfo> lineage, Jdk jdk) {
  /** What LWJGL calls an architecture in {@code lib/natives/SYSTEM/}. */
  private static final Map<String, String> NATIVES =
      Map.of("amd64", "x64", "x86_64", "x64", "aarch64", "arm64");

  /**
   * Checks the JDK.
   *
   * @throws PlinthException unless the platform runs on that JDK
   */
  public void requireFit() {
    Optional<String> own = said("JdkFilter");
    List<String> filters =
        own.map(List::of)
            .orElseGet(() -> lineage.stream().flatMap(info -> info.hostFilter().stream()).toList());
    for (String filter : filters) {
      if (jdk.architectureNames().stream()
          .noneMatch(name -> new HostFacts(jdk.system(), name, "").matches(filter))) {
        throw jdk.unfit(
            "it is " + jdk.summary() + ", and " + lineage.getFirst().name() + " needs " + filter,
            "name that system's JDK with --jdk");
      }
    }
    jdk.requireNewEnough();
  }

  /** The kind that the platform's users expect. */
  public ArchiveKind archive() {
    return said("Archive").map(ArchiveKind::named).orElseGet(() -> ArchiveKind.usualFor(jdk));
  }

  /** A stage's files with its script at the top under the game's name, and one set of natives. */
  public SortedMap<String, Content> arrange(Map<String, Content> staged, String game) {
    String type = jdk.usesCmd() ? "cmd" : "sh";
    Content script = staged.get(jdk.usesCmd() ? "bin/plinth.cmd" : "bin/plinth");
    if (script == null) {
      throw jdk.unfit(
          "it is " + jdk.summary() + ", and the platform's Script is not " + type,
          "name that system's JDK with --jdk");
    }
    String natives = NATIVES.getOrDefault(jdk.architecture(), "[^/]+");
    SortedMap<String, Content> files = new TreeMap<>(staged);
    files
        .keySet()
        .removeIf(
            path ->
                path.startsWith("bin/")
                    || (path.startsWith("lib/jdk.") && !path.endsWith(type))
                    || (path.startsWith("lib/natives/")
                        && !path.matches("lib/natives/[^/]+/" + natives + "/.*")));
    files.put(game + "." + type, script);
    return files;
  }

  private Optional<String> said(String key) {
    return lineage.stream()
        .flatMap(info -> info.sections("Staging").stream())
        .flatMap(section -> section.text(key).stream())
        .findFirst();
  }
}
