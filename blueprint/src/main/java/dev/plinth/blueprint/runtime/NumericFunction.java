package dev.plinth.blueprint.runtime;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.Stream;

/** Calls a function from numbers to one number, without boxing. */
final class NumericFunction {
  private final Signature signature;
  private final MethodHandle handle;

  NumericFunction(Signature signature, Method method) throws IllegalAccessException {
    if (signature.results().size() != 1
        || !Stream.concat(signature.inputs().stream(), signature.results().stream())
            .allMatch(pin -> pin.type().isNumber() || pin.type().kind() == Kind.ENUM)) {
      throw new PlinthException(
          "blueprint-value",
          signature.name() + " is no function from numbers to one number",
          "use call");
    }
    int count = signature.inputs().size();
    MethodType reals =
        MethodType.methodType(double.class, Instance.class)
            .appendParameterTypes(Collections.nCopies(count, double.class))
            .appendParameterTypes(int.class);
    this.signature = signature;
    MethodHandle direct = MethodHandles.lookup().in(method.getDeclaringClass()).unreflect(method);
    for (int i = 0; i < count; i++) {
      if (signature.inputs().get(i).type().equals(Type.FLOAT)) {
        direct = direct.asType(direct.type().changeParameterType(i + 1, float.class));
      } else if (signature.inputs().get(i).type().kind() == Kind.ENUM) {
        direct = direct.asType(direct.type().changeParameterType(i + 1, int.class));
      }
    }
    this.handle =
        MethodHandles.explicitCastArguments(direct, reals).asSpreader(1, double[].class, count);
  }

  double evaluate(Instance self, double[] arguments) {
    boolean fits = arguments.length == signature.inputs().size();
    for (int i = 0; fits && i < arguments.length; i++) {
      double value = arguments[i];
      fits =
          switch (signature.inputs().get(i).type().kind()) {
            case BYTE, ENUM -> value == ((int) value & 0xFF);
            case INT -> value == (int) value;
            case INT64 -> value == (double) (long) value;
            default -> true;
          };
    }
    if (!fits) {
      throw new PlinthException(
          "blueprint-value",
          Arrays.toString(arguments) + " do not fit the parameters of " + signature.name(),
          "");
    }
    try {
      return (double) handle.invokeExact(self, arguments, self.world.depth);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw new IllegalStateException(checked);
    }
  }
}
