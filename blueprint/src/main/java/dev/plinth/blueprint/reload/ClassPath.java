package dev.plinth.blueprint.reload;

import dev.plinth.blueprint.source.ClassFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The folders in which classes are found by name. */
final class ClassPath {
  private final Map<Path, Integer> depths = new LinkedHashMap<>();

  void addBeside(Path file) {
    depths.putIfAbsent(file.toAbsolutePath().normalize().resolveSibling(""), 1);
  }

  void addTree(Path folder) {
    depths.put(folder.toAbsolutePath().normalize(), 32);
  }

  void addAll(ClassPath other) {
    other.depths.forEach((folder, depth) -> depths.merge(folder, depth, Math::max));
  }

  /** The folders that are searched to any depth. */
  List<Path> trees() {
    return depths.keySet().stream()
        .filter(folder -> !Objects.equals(depths.get(folder), 1))
        .toList();
  }

  Optional<Path> find(String name) {
    return depths.entrySet().stream()
        .flatMap(folder -> ClassFiles.find(folder.getKey(), folder.getValue(), name).stream())
        .findFirst();
  }

  @Override
  public String toString() {
    return depths.keySet().toString();
  }
}
