package dev.plinth.internal.report;

import java.util.regex.Pattern;

/** Keeps users' text as text in a Markdown report. */
public final class Markdown {
  private Markdown() {}

  /** More backticks than any run in a text, which therefore cannot end its own code. */
  public static String ticks(String text, int least) {
    return "`"
        .repeat(
            Pattern.compile("`+")
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length() + 1)
                .reduce(least, Math::max));
  }
}
