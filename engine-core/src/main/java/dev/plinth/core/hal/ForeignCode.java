package dev.plinth.core.hal;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.code.Traces;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Calls into a bundle, and turns what it throws into text, since an exception pins its classes. */
public final class ForeignCode {
  private ForeignCode() {}

  /** A bundle's code threw or hung. */
  public static final class Fault extends PlinthException {
    private static final long serialVersionUID = 1L;

    private final String trace;

    Fault(Problem problem, String trace) {
      super(problem);
      this.trace = trace;
    }

    /** The problem, and below it the bundle's own frames. */
    public String report() {
      return problem() + trace;
    }
  }

  /** Runs the work here. A {@link PlinthException} is its answer; anything else is a fault. */
  public static <T> T call(String what, Callable<T> work) {
    try {
      return work.call();
    } catch (Throwable thrown) {
      Throwable cause =
          thrown instanceof InvocationTargetException e ? e.getTargetException() : thrown;
      throw cause instanceof PlinthException refusal
          ? new PlinthException(refusal.problem())
          : describe(what, cause);
    }
  }

  /** Calls the public constructor that takes the argument, or else the one that takes nothing. */
  public static <A> Object construct(Class<?> type, Class<A> parameter, A argument)
      throws ReflectiveOperationException {
    for (Constructor<?> constructor : type.getConstructors()) {
      if (constructor.getParameterCount() == 1 && constructor.getParameterTypes()[0] == parameter) {
        return constructor.newInstance(argument);
      }
    }
    try {
      return type.getConstructor().newInstance();
    } catch (NoSuchMethodException e) {
      throw new NoSuchMethodException(
          "it needs a public constructor that takes " + parameter.getSimpleName() + " or nothing");
    }
  }

  static Fault describe(String what, Throwable thrown) {
    Throwable cause =
        thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    Problem problem =
        Problem.of(
            "code-threw",
            what + " threw " + cause + where(cause.getStackTrace()),
            switch (cause) {
              case NoClassDefFoundError _ ->
                  "embed the library that has that class, or add its package to Import-Package";
              case UnsatisfiedLinkError _ ->
                  "see that Bundle-NativeCode names a library for this machine, and that the jar has it";
              default -> "mend the code and replace the bundle";
            });
    return new Fault(problem, Traces.of(cause, ForeignCode::isCaller));
  }

  static boolean isCaller(String className) {
    return className.startsWith("dev.plinth.core.")
        || className.startsWith("jdk.internal.reflect.");
  }

  /** Where a stack is, unless that is in the engine or the framework. */
  static String where(StackTraceElement[] stack) {
    return Traces.outsideTheJdk(Stream.of(stack))
        .filter(
            frame ->
                Stream.of("dev.plinth.core.", "dev.plinth.engine.", "org.apache.felix.")
                    .noneMatch(frame.getClassName()::startsWith))
        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
        .orElse("");
  }
}
