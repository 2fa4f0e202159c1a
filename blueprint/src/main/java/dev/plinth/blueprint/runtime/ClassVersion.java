package dev.plinth.blueprint.runtime;

import dev.plinth.blueprint.statement.CompiledClass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finished compile of a class.
 *
 * @param lineage its ancestors, the oldest first, and then itself
 * @param defaults the class default object: a value for each field of the code's layout
 */
public record ClassVersion(
    List<CompiledClass> lineage, LoadedCode code, List<@Nullable Object> defaults) {
  /** A version whose defaults are those that its lineage gives, the most derived last. */
  public static ClassVersion of(List<CompiledClass> lineage, LoadedCode code) {
    List<@Nullable Object> defaults = new ArrayList<>();
    code.layout().fields().forEach(field -> defaults.add(field.type().zero()));
    for (CompiledClass each : lineage) {
      each.defaults().forEach((name, value) -> defaults.set(code.layout().field(name), value));
    }
    return new ClassVersion(lineage, code, defaults);
  }

  public CompiledClass compiled() {
    return lineage.getLast();
  }

  public Path path() {
    return compiled().source().path();
  }
}
