package dev.plinth.blueprint.node;

import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.value.Type;
import org.osgi.annotation.versioning.ProviderType;

/** Takes the statements of one node. It is valid until the handler returns. */
@ProviderType
public interface Emitter {
  /** The name of the exec input by which the node was entered; empty for a pure node. */
  String entrance();

  /**
   * An input's value. The pure nodes behind it run here, unless they have since the last {@link
   * #run} or {@link #refresh}; so read inputs before branching.
   */
  Term read(Pin input);

  /** Makes later reads run their pure nodes again. */
  void refresh();

  /** Gives an output its value. */
  void write(Pin output, Term value);

  /** Where an impure node keeps an output. */
  Term slot(Pin output);

  /**
   * State of the node, at first zero: one for each object in an event graph, and each call in a
   * function.
   */
  Term state(String name, Type type);

  /** A scratch value, which must be assigned on every path before it is read. */
  Term temporary(Type type);

  /** Copies a value. */
  void assign(Term target, Term value);

  /**
   * Calls a public method of a public class, chosen by its name and the arguments' types. The first
   * argument of an instance method is its receiver; a {@code World} parameter takes none.
   *
   * @param result the type of what it returns, or {@code Type.EXEC} to drop that
   */
  Term call(Type result, Class<?> owner, String method, Term... arguments);

  /** A label that is yet to be placed. */
  Label label();

  void place(Label label);

  void jump(Label label);

  void jumpUnless(Term condition, Label label);

  /** Goes on at an exec output, and does not come back. */
  void then(Pin exit);

  /** Runs the chain at an exec output, and comes back when it ends. */
  void run(Pin exit);
}
