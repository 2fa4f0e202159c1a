package dev.plinth.blueprint.compile;

import static java.util.Objects.requireNonNull;

import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Emitter;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Enums;
import dev.plinth.blueprint.runtime.Operations;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import java.lang.reflect.Executable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The half of an emitter that checks statements and appends them, each marked with its node. */
abstract class StatementWriter implements Emitter {
  final ClassContext owner;
  final Chains chains;
  final Terms terms;

  /** The node that is being compiled. */
  @Nullable Node node;

  /** The node that the last statement was marked with. */
  @Nullable Node marked;

  StatementWriter(ClassContext owner, Chains chains, Terms terms) {
    this.owner = owner;
    this.chains = chains;
    this.terms = terms;
  }

  @Override
  public Term state(String name, Type type) {
    return terms.kept(requireNonNull(node), "#" + name, type);
  }

  @Override
  public Term temporary(Type type) {
    return terms.add("t", type, true);
  }

  @Override
  public void assign(Term target, Term given) {
    boolean rounds =
        target.type().isContainer()
            && target.type().accepts(given.type())
            && target.type().rounds(given.type());
    Term value = rounds ? converted(given, target.type()) : adapt(given, target.type());
    if (!target.type().accepts(value.type())) {
      throw requireNonNull(node)
          .error(
              "blueprint-pin-type",
              "it gives " + value.type() + " where " + target.type() + " is needed");
    }
    emit(new Statement.Assign(target, value));
  }

  @Override
  public Term call(Type result, Class<?> type, String method, Term... arguments) {
    List<Executable> overloads = Overloads.named(type, method);
    if (overloads.isEmpty()) {
      throw requireNonNull(node)
          .error("blueprint-signature", type.getSimpleName() + " has no public method " + method);
    }
    return call(result, Overloads.closest(overloads, List.of(arguments)), List.of(arguments));
  }

  /** Calls Java, after checking what the verifier would otherwise refuse. */
  public Term call(Type result, Executable callee, List<Term> arguments) {
    List<Class<?>> parameters = Overloads.parameters(callee);
    int fixed = parameters.size() - (callee.isVarArgs() ? 1 : 0);
    boolean fits = callee.isVarArgs() ? arguments.size() >= fixed : arguments.size() == fixed;
    for (int i = 0; fits && i < fixed; i++) {
      fits = Overloads.fits(arguments.get(i).type(), parameters.get(i));
    }
    Class<?> returned = Statement.Call.result(callee);
    boolean dropped = result.kind() == Kind.EXEC;
    if (!fits
        || !(dropped
            || returned == Object.class
            || (returned != void.class && Overloads.fits(result, returned))
            || (result.kind() == Kind.WILDCARD && returned != void.class))) {
      throw requireNonNull(node)
          .error(
              "blueprint-pin-type",
              "pins of %s and %s do not fit %s"
                  .formatted(
                      arguments.stream().map(Term::type).toList(), result, callee.getName()));
    }
    // Java computes in doubles.
    Term target = dropped ? null : temporary(result.equals(Type.FLOAT) ? Type.REAL : result);
    emit(new Statement.Call(target, callee, arguments));
    return target == null ? Term.zero(Type.EXEC) : adapt(target, result);
  }

  /** Makes the conversions that a wire implies: to a float, and between an enum's two forms. */
  public Term adapt(Term value, Type wanted) {
    Type given = value.type();
    if (wanted.kind() == Kind.REAL) {
      return given.kind() == Kind.REAL && wanted.rounds(given) ? rounded(value) : value;
    }
    if (given.kind() == Kind.ENUM && wanted.kind() == Kind.BYTE) {
      return call(wanted, Enums.class, "number", Term.of(given.name()), value);
    }
    boolean named = given.kind() == Kind.BYTE && wanted.kind() == Kind.ENUM;
    boolean items =
        wanted.isContainer()
            && !wanted.accepts(given)
            && Skeleton.numbered(wanted).accepts(Skeleton.numbered(given));
    return named || items ? converted(value, wanted) : value;
  }

  private Term converted(Term value, Type wanted) {
    return call(wanted, Enums.class, "convert", value, Term.constant(wanted));
  }

  private Term rounded(Term value) {
    Term target = temporary(Type.FLOAT);
    emit(
        new Statement.Call(
            target, Overloads.named(Operations.class, "toFloat").getFirst(), List.of(value)));
    return target;
  }

  public void emit(Statement statement) {
    if (node != null && !node.equals(marked)) {
      chains
          .statements()
          .add(new Statement.At(node.file(), node.text().line(), node.name(), node.member()));
      marked = node;
    }
    owner.count();
    chains.statements().add(statement);
  }

  @Override
  public Label label() {
    return chains.label();
  }

  @Override
  public void place(Label label) {
    chains.statements().add(new Statement.Mark(label));
    marked = null;
  }

  @Override
  public void jump(Label label) {
    emit(new Statement.Jump(label));
  }

  @Override
  public void jumpUnless(Term condition, Label label) {
    if (condition.type().kind() != Kind.BOOL) {
      throw requireNonNull(node)
          .error(
              "blueprint-pin-type",
              "its condition is " + condition.type() + " where bool is needed");
    }
    emit(new Statement.JumpUnless(condition, label));
  }

  @Override
  public void then(Pin exit) {
    chains.then(exit);
  }
}
