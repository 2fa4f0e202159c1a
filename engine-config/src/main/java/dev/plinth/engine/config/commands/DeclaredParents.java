package dev.plinth.engine.config.commands;

import dev.plinth.engine.config.layers.Tree;
import dev.plinth.engine.config.report.Matrix;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.platform.PlatformName;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code IniParent}s in the descriptors of some trees. A host layers every tree by the parents
 * that it has loaded itself, so a comparison of values alone would miss that one has changed.
 */
final class DeclaredParents {
  private static final String DESCRIPTOR = "DataDrivenPlatformInfo";

  private final Map<String, List<PlatformSource>> sources = new LinkedHashMap<>();

  DeclaredParents(List<String> names, List<Tree> trees) {
    for (int i = 0; i < names.size(); i++) {
      sources.put(
          names.get(i), PlatformFolders.read(trees.get(i).directories(), List.of(), _ -> {}));
    }
  }

  /** One row if the trees give a platform different parents, else none. */
  List<Matrix.Row> changeOf(PlatformName platform) {
    Map<String, @Nullable List<String>> values = new LinkedHashMap<>();
    sources.forEach(
        (side, all) -> {
          List<String> parents =
              all.stream()
                  .filter(source -> source.name().equals(platform))
                  .flatMap(source -> source.info().main().list("IniParent").stream())
                  .distinct()
                  .toList();
          values.put(side, parents.isEmpty() ? null : parents);
        });
    return new HashSet<>(values.values()).size() == 1
        ? List.of()
        : List.of(new Matrix.Row(DESCRIPTOR, DESCRIPTOR, "IniParent", values));
  }
}
