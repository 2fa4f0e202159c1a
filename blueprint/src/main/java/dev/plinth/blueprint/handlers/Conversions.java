package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.compile.Overloads;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.LinearColor;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.blueprint.value.Vector2D;
import java.lang.reflect.Executable;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fits a pin's value to a Java parameter. Only a promotable operator's pins may be of other types.
 */
final class Conversions {
  private static final Set<Class<?>> SPREAD =
      Set.of(Vector.class, Vector2D.class, LinearColor.class);

  private Conversions() {}

  static Term convert(Pin pin, Term given, Class<?> wanted, FunctionContext out) {
    Term value =
        wanted == Object.class
            ? given
            : out.adapt(given, given.type().kind() == Kind.ENUM ? Type.BYTE : given.type());
    if (Overloads.fits(value.type(), wanted)) {
      return value;
    }
    Type type = Type.of(wanted);
    Term promoted =
        pin.node().kind().equals("K2Node_PromotableOperator")
            ? promote(pin, value, type, out)
            : null;
    if (promoted == null) {
      String needed = type.isWildcard() ? wanted.getSimpleName() : type.toString();
      throw pin.error(
          "blueprint-pin-type", "it carries " + value.type() + " where " + needed + " is needed");
    }
    return promoted;
  }

  private static @Nullable Term promote(Pin pin, Term value, Type type, FunctionContext out) {
    if (value.type().isNumber() && type.isNumber()) {
      Term converted = out.temporary(type);
      out.emit(new Statement.Assign(converted, value));
      return converted;
    }
    if (value.type().isNumber() && SPREAD.contains(type.javaType())) {
      Executable make = Structs.constructor(type.javaType());
      return out.call(
          type,
          make,
          Collections.nCopies(make.getParameterCount(), convert(pin, value, double.class, out)));
    }
    // The editor would put this function on the wire, and leave any further input at zero.
    String name = "Conv_" + value.type() + "To" + (type.kind() == Kind.REAL ? "Double" : type);
    for (Executable function : out.owner().palette().function("KismetMathLibrary", name)) {
      List<Term> rest =
          Overloads.parameters(function).stream().skip(1).map(Type::of).map(Term::zero).toList();
      if (rest.stream().allMatch(term -> term.type().isNumber())) {
        return out.call(type, function, List.of(CallNodes.join(rest, value)));
      }
    }
    return null;
  }
}
