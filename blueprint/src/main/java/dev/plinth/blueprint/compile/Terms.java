package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The locals and frame slots of one function. */
final class Terms {
  private final List<Term.Local> locals = new ArrayList<>();
  private final Map<String, Term.Local> named = new HashMap<>();
  private final @Nullable Map<String, Term.Field> frame;

  /**
   * @param frame the class's persistent frame, if this is part of the event graph
   */
  Terms(@Nullable Map<String, Term.Field> frame) {
    this.frame = frame;
  }

  List<Term.Local> locals() {
    return locals;
  }

  Term.Local add(String name, Type type, boolean temporary) {
    Term.Local local = new Term.Local(locals.size(), name, type, temporary);
    locals.add(local);
    return local;
  }

  /** A parameter or a local variable, made on first use. */
  Term.Local variable(String name, Type type) {
    return named.computeIfAbsent(name.toLowerCase(Locale.ROOT), _ -> add(name, type, false));
  }

  /** What a node keeps from one run to the next. */
  Term kept(Node node, String name, Type type) {
    String key = node.id() + ":" + name;
    return frame == null
        ? named.computeIfAbsent(key, _ -> add(name, type, false))
        : frame.computeIfAbsent(key, _ -> new Term.Field(key, type));
  }
}
