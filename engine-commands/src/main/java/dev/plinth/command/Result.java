package dev.plinth.command;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a command found: data for {@code --json}, text for people, and an exit status. Immutable.
 */
public final class Result {
  private final int status;
  private final @Nullable Object data;
  private final Supplier<String> text;

  private Result(int status, @Nullable Object data, Supplier<String> text) {
    this.status = status;
    this.data = data;
    this.text = text;
  }

  /** A yes. The data is anything that {@link Json} writes; the text is made only when wanted. */
  public static Result of(Object data, Supplier<String> text) {
    return new Result(0, data, text);
  }

  /** A yes with nothing more to print. */
  public static Result done() {
    return new Result(0, null, () -> "");
  }

  /** The same result as a yes (exit 0) or a no (exit 1). */
  public Result answering(boolean yes) {
    return exiting(yes ? 0 : 1);
  }

  /** The same result with an exit status: 0 yes, 1 no, 2 unusable input. */
  public Result exiting(int status) {
    return new Result(status, data, text);
  }

  /** The exit status. */
  public int status() {
    return status;
  }

  /** What is printed. */
  public String render(boolean json) {
    return !json ? text.get() : data == null ? "" : Json.pretty(data);
  }
}
