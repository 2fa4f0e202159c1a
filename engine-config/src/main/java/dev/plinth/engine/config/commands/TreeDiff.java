package dev.plinth.engine.config.commands;

import dev.plinth.command.Table;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.engine.config.Hierarchy;
import dev.plinth.engine.config.layers.ConfigTypes;
import dev.plinth.engine.config.layers.CustomConfigs;
import dev.plinth.engine.config.layers.Source;
import dev.plinth.engine.config.report.Matrix;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares two trees for every build that a query leaves open: each platform of either side, the
 * dedicated server and each custom config. A build shows only what no plainer one has shown.
 */
final class TreeDiff {
  private static final List<String> SIDES = List.of("from", "to");

  /** The keys that differ in one build. */
  record Part(ConfigQuery build, Matrix matrix) {}

  private final List<Inquiry> sides;
  private final ConfigQuery asked;
  private final List<Part> parts = new ArrayList<>();

  /** Most builds read the same files as another, and those are merged once. */
  private final Map<List<?>, List<Matrix.Row>> compared = new HashMap<>();

  TreeDiff(Inquiry from, Inquiry to, ConfigQuery asked, @Nullable String type) {
    this.sides = List.of(from, to);
    this.asked = asked;
    DeclaredParents parents = new DeclaredParents(SIDES, List.of(from.tree(), to.tree()));
    for (ConfigQuery kind : kinds()) {
      List<String> types = types(kind, type);
      for (ConfigQuery build : onPlatforms(kind)) {
        List<Matrix.Row> rows =
            new ArrayList<>(build.platform().map(parents::changeOf).orElse(List.of()));
        types.forEach(name -> rows.addAll(compare(build.about(name))));
        Set<Matrix.Row> shown = new HashSet<>();
        parts.stream()
            .filter(part -> isPlainer(part.build, build))
            .forEach(part -> shown.addAll(part.matrix.rows()));
        rows.removeAll(shown);
        if (!rows.isEmpty()) {
          parts.add(new Part(build, new Matrix(SIDES, rows)));
        }
      }
    }
  }

  List<Part> parts() {
    return parts;
  }

  /** The types that either side has in any of the builds. */
  List<String> allTypes() {
    return kinds().stream().flatMap(kind -> types(kind, null).stream()).distinct().toList();
  }

  /** Builds that differ in the same way share a heading. */
  String text() {
    Map<Matrix, List<String>> groups = new LinkedHashMap<>();
    parts.forEach(
        part -> groups.computeIfAbsent(part.matrix, _ -> new ArrayList<>()).add(label(part.build)));
    List<String> blocks = new ArrayList<>();
    groups.forEach(
        (matrix, builds) ->
            blocks.add(
                builds.contains("")
                    ? matrix.text()
                    : Table.printable("On " + String.join(", ", builds) + ":")
                        + "\n"
                        + matrix.text().indent(2)));
    return String.join("\n", blocks).replace("\n  \n", "\n\n");
  }

  private String label(ConfigQuery build) {
    List<String> words = new ArrayList<>();
    if (!build.platform().equals(asked.platform())) {
      words.add(build.platform().orElseThrow().toString());
    }
    if (build.is(Trait.SERVER) != asked.is(Trait.SERVER)) {
      words.add("--server");
    }
    if (!build.customConfig().equals(asked.customConfig())) {
      words.add("--custom-config " + build.customConfig());
    }
    return String.join(" ", words);
  }

  /** The plainest first. */
  private List<ConfigQuery> kinds() {
    Set<String> customs = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    customs.add(asked.customConfig());
    if (asked.customConfig().isEmpty()) {
      sides.forEach(side -> customs.addAll(CustomConfigs.of(side.tree())));
    }
    List<ConfigQuery> kinds = new ArrayList<>();
    for (String custom : customs) {
      ConfigQuery kind =
          new ConfigQuery(
              asked.type(),
              asked.platform(),
              asked.layers(),
              asked.traits(),
              custom,
              asked.arguments());
      kinds.add(kind);
      if (!kind.is(Trait.SERVER)) {
        kinds.add(kind.with(Trait.SERVER));
      }
    }
    return kinds;
  }

  private List<ConfigQuery> onPlatforms(ConfigQuery kind) {
    Set<PlatformName> platforms = new TreeSet<>();
    if (kind.platform().isEmpty()) {
      sides.forEach(side -> platforms.addAll(side.tree().platforms().list()));
    }
    return Stream.concat(Stream.of(kind), platforms.stream().map(kind::on)).toList();
  }

  private List<String> types(ConfigQuery kind, @Nullable String named) {
    Set<String> types = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Inquiry side : sides) {
      types.addAll(named == null ? ConfigTypes.of(side.tree(), kind) : List.of(named));
    }
    return List.copyOf(types);
  }

  private List<Matrix.Row> compare(ConfigQuery query) {
    List<Hierarchy> both = sides.stream().map(side -> side.openAny(query)).toList();
    List<?> files =
        both.stream().map(side -> side.found().stream().map(Source::file).toList()).toList();
    return compared.computeIfAbsent(
        List.of(query.type(), files),
        _ ->
            Matrix.of(
                    SIDES,
                    List.of(query.type()),
                    (_, side) -> sides.get(side).view(both.get(side)),
                    (_, _) -> false)
                .rows());
  }

  private static boolean isPlainer(ConfigQuery one, ConfigQuery other) {
    return (one.platform().isEmpty() || one.platform().equals(other.platform()))
        && (one.customConfig().isEmpty() || one.customConfig().equals(other.customConfig()))
        && other.traits().containsAll(one.traits());
  }
}
