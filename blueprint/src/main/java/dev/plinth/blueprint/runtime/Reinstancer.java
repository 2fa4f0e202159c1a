package dev.plinth.blueprint.runtime;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.source.Variable;
import dev.plinth.blueprint.statement.Layout;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies instances of one version of a class into the next. Fields are matched once, for all of
 * them.
 */
final class Reinstancer {
  private final LoadedCode code;
  private final int[] sources;
  private final boolean[] converts;
  private final boolean[] follows;
  private final Type[] types;
  private final @Nullable Object[] oldDefaults;
  private final @Nullable Object[] newDefaults;
  private final boolean constructs;

  Reinstancer(ClassVersion from, ClassVersion to) {
    code = to.code();
    Layout before = from.code().layout();
    List<Term.Field> fields = code.layout().fields();
    sources =
        fields.stream()
            .mapToInt(field -> before.field(formerName(field.name(), from, to)))
            .toArray();
    types = fields.stream().map(Term.Field::type).toArray(Type[]::new);
    newDefaults = to.defaults().toArray();
    oldDefaults =
        Arrays.stream(sources)
            .mapToObj(source -> source < 0 ? null : from.defaults().get(source))
            .toArray();
    converts = new boolean[sources.length];
    follows = new boolean[sources.length];
    for (int i = 0; i < sources.length; i++) {
      converts[i] = sources[i] >= 0 && !before.fields().get(sources[i]).type().equals(types[i]);
      follows[i] = !Objects.equals(oldDefaults[i], newDefaults[i]);
    }
    constructs =
        code.layout().function("UserConstructionScript") >= 0
            || Stream.of(from, to)
                .flatMap(version -> variables(version).values().stream())
                .anyMatch(variable -> !variable.component().isEmpty());
  }

  /** Whether a copied instance has components to fit, or a construction script to run. */
  boolean constructs() {
    return constructs;
  }

  Instance copy(Instance old) {
    Instance fresh = code.blank();
    for (int i = 0; i < sources.length; i++) {
      Object value = sources[i] < 0 ? null : old.get(sources[i]);
      if (sources[i] < 0 || (follows[i] && Objects.equals(value, oldDefaults[i]))) {
        value = Values.copy(newDefaults[i]);
      } else if (converts[i]) {
        value = converted(old.world, value, i);
      }
      fresh.set(i, value);
    }
    return fresh;
  }

  private @Nullable Object converted(World world, @Nullable Object value, int field) {
    try {
      return Enums.convert(world, value, types[field]);
    } catch (PlinthException unfit) {
      return Values.copy(newDefaults[field]);
    }
  }

  private static String formerName(String name, ClassVersion from, ClassVersion to) {
    Variable variable = variables(to).get(name);
    if (variable == null || variable.guid().isEmpty()) {
      return name;
    }
    Variable namesake = variables(from).get(name);
    if (namesake != null && namesake.guid().equals(variable.guid())) {
      return name;
    }
    return variables(from).values().stream()
        .filter(old -> old.guid().equals(variable.guid()))
        .map(Variable::name)
        .findFirst()
        .orElse(name);
  }

  private static Map<String, Variable> variables(ClassVersion version) {
    return version.compiled().skeleton().variables();
  }
}
