package dev.plinth.internal.code;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stack traces as text, since an exception would pin the classes that it passed through. */
public final class Traces {
  private static final int MOST_FRAMES = 12;
  private static final int MOST_CAUSES = 4;

  private Traces() {}

  /**
   * The frames and the causes of an exception, each on a new line.
   *
   * @param isCaller tells by its name a class that called the bundle, where the frames end
   */
  public static String of(Throwable thrown, Predicate<String> isCaller) {
    StringBuilder text = new StringBuilder();
    Throwable link = thrown;
    for (int depth = 0; link != null && depth < MOST_CAUSES; link = link.getCause(), depth++) {
      text.append(depth == 0 ? "" : "\n  caused by " + link)
          .append(of(link.getStackTrace(), isCaller));
    }
    return text.toString();
  }

  /** The same of one stack. */
  public static String of(StackTraceElement[] stack, Predicate<String> isCaller) {
    return Stream.of(stack)
        .dropWhile(frame -> isCaller.test(frame.getClassName()))
        .takeWhile(frame -> !isCaller.test(frame.getClassName()))
        .limit(MOST_FRAMES)
        .map(frame -> "\n    at " + frame)
        .collect(Collectors.joining());
  }

  /** The innermost frame that is not the JDK's. */
  public static Optional<StackTraceElement> outsideTheJdk(Stream<StackTraceElement> stack) {
    return stack.filter(frame -> frame.getModuleName() == null).findFirst();
  }

  /** Where a stack calls {@code System.exit}, as file and line. That call never returns. */
  public static Optional<String> exitIn(StackTraceElement[] stack) {
    return outsideTheJdk(
            Stream.of(stack)
                .dropWhile(
                    frame ->
                        !(frame.getClassName().equals("java.lang.Runtime")
                            && frame.getMethodName().equals("exit"))))
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber());
  }
}
