package dev.plinth.blueprint.statement;

import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.skeleton.Signature;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One step of a function. A call's target is a temporary, or null to drop the result. */
public sealed interface Statement {
  /** What follows comes from this node, which may name a function as its member. */
  record At(String file, int line, String node, String member) implements Statement {}

  /** Copies a value, with a container's contents. A number is converted to the target's type. */
  record Assign(Term target, Term value) implements Statement {}

  /** Calls Java. Parameters that take the world or the running instance have no argument. */
  record Call(@Nullable Term target, Executable callee, List<Term> arguments) implements Statement {
    /** What a method returns, or a constructor makes. */
    public static Class<?> result(Executable callee) {
      return callee instanceof Method method ? method.getReturnType() : callee.getDeclaringClass();
    }
  }

  /**
   * Calls script on this object: the most derived body, or exactly the signature's. Several results
   * come as an array.
   */
  record Invoke(@Nullable Term target, Signature callee, boolean exact, List<Term> arguments)
      implements Statement {}

  record Mark(Label label) implements Statement {}

  record Jump(Label label) implements Statement {}

  record JumpUnless(Term condition, Label label) implements Statement {}

  /** Puts a place on this call's flow stack. */
  record Push(Label label) implements Statement {}

  /** Goes to the place on top of the flow stack, or returns if it is empty. */
  record Pop() implements Statement {}

  /** Charges the runaway guard for a jump backwards. */
  record Count() implements Statement {}

  record Return() implements Statement {}

  /** The terms that it reads or writes. */
  default List<Term> terms() {
    return switch (this) {
      case Assign(Term target, Term value) -> List.of(target, value);
      case Call call -> with(call.target(), call.arguments());
      case Invoke invoke -> with(invoke.target(), invoke.arguments());
      case JumpUnless jump -> List.of(jump.condition());
      default -> List.of();
    };
  }

  /** The same step with other terms. */
  default Statement replace(UnaryOperator<Term> by) {
    return switch (this) {
      case Assign(Term target, Term value) -> new Assign(by.apply(target), by.apply(value));
      case Call call ->
          new Call(call.target(), call.callee(), call.arguments().stream().map(by).toList());

      case Invoke call ->
          new Invoke(
              call.target(),
              call.callee(),
              call.exact(),
              call.arguments().stream().map(by).toList());
      case JumpUnless jump -> new JumpUnless(by.apply(jump.condition()), jump.label());
      default -> this;
    };
  }

  /** The place that it names, other than its own. */
  default @Nullable Label destination() {
    return switch (this) {
      case Jump jump -> jump.label();
      case JumpUnless jump -> jump.label();
      case Push push -> push.label();
      default -> null;
    };
  }

  private static List<Term> with(@Nullable Term target, List<Term> arguments) {
    List<Term> terms = new ArrayList<>(arguments);
    if (target != null) {
      terms.add(target);
    }
    return terms;
  }
}
