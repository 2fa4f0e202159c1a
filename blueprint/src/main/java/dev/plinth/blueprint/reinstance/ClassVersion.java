package dev.plinth.blueprint.reinstance;

import dev.plinth.blueprint.backend.BytecodeBackend;
import dev.plinth.blueprint.backend.Layout;
import dev.plinth.blueprint.backend.Program;
import dev.plinth.blueprint.compile.CompiledClass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finished compile of a class.
 *
 * @param stamp the state of its files when they were read
 * @param lineage its ancestors, the oldest first, and then itself
 * @param defaults the class default object: a value for each field of the program's layout
 */
public record ClassVersion(
    String stamp, List<CompiledClass> lineage, Program program, List<@Nullable Object> defaults) {
  /**
   * Links a compiled class to its parent. One that only gives defaults shares its parent's code.
   */
  static ClassVersion link(CompiledClass compiled, String stamp, @Nullable ClassVersion parent) {
    List<CompiledClass> lineage = new ArrayList<>(parent == null ? List.of() : parent.lineage());
    lineage.add(compiled);
    boolean dataOnly =
        compiled.source().graphs().isEmpty() && compiled.source().variables().isEmpty();
    Program program =
        parent != null && dataOnly
            ? parent.program()
            : BytecodeBackend.emit(new Layout(lineage), compiled.source());
    List<@Nullable Object> defaults = new ArrayList<>();
    program.layout().fields().forEach(field -> defaults.add(field.type().zero()));
    lineage.forEach(
        each ->
            each.defaults()
                .forEach((name, value) -> defaults.set(program.layout().field(name), value)));
    return new ClassVersion(stamp, lineage, program, defaults);
  }

  public CompiledClass compiled() {
    return lineage.getLast();
  }

  public Path path() {
    return compiled().source().path();
  }
}
