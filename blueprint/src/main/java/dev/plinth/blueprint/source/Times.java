package dev.plinth.blueprint.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** DateTime and Timespan, which are structs of one member: ticks of 100 nanoseconds. */
public final class Times {
  private static final LocalDateTime ORIGIN = LocalDateTime.of(1, 1, 1, 0, 0);
  private static final Duration TICK = Duration.ofNanos(100);
  private static final Pattern DATE =
      Pattern.compile(
          "(\\d{1,4})\\D(\\d\\d?)\\D(\\d\\d?)(?:\\D(\\d\\d?)\\D(\\d\\d?)\\D(\\d\\d?)(\\.\\d{1,9})?Z?)?");
  private static final Pattern SPAN =
      Pattern.compile("([-+]?)(?:(\\d{1,8})\\.)?(\\d\\d?):(\\d\\d?):(\\d\\d?(?:\\.\\d{1,9})?)");

  private Times() {}

  public static Struct of(Duration span) {
    return Struct.EMPTY.with("Ticks", Type.INT64, span.dividedBy(TICK));
  }

  public static Struct of(LocalDateTime time) {
    return of(Duration.between(ORIGIN, time));
  }

  public static Duration span(Struct value) {
    return TICK.multipliedBy((Long) requireNonNull(value.member("Ticks", Type.INT64)));
  }

  public static LocalDateTime time(Struct value) {
    return ORIGIN.plus(span(value));
  }

  /**
   * Reads {@code 2024.02.29-13.05.00} or {@code +1.02:03:04.5}, if the struct is one of the two.
   */
  static Optional<Struct> parse(String struct, String text) {
    if (text.startsWith("(") || !(struct.equals("DateTime") || struct.equals("Timespan"))) {
      return Optional.empty();
    }
    Matcher parts = (struct.equals("DateTime") ? DATE : SPAN).matcher(text);
    if (!parts.matches()) {
      throw new NumberFormatException();
    }
    IntFunction<String> part = group -> requireNonNullElse(parts.group(group), "0");
    try {
      if (struct.equals("Timespan")) {
        return Optional.of(
            of(
                Duration.parse(
                    "%sP%sDT%sH%sM%sS"
                        .formatted(
                            part.apply(1),
                            part.apply(2),
                            part.apply(3),
                            part.apply(4),
                            part.apply(5)))));
      }
      int[] at =
          IntStream.rangeClosed(1, 6).map(group -> Integer.parseInt(part.apply(group))).toArray();
      return Optional.of(
          of(
              LocalDateTime.of(at[0], at[1], at[2], at[3], at[4], at[5])
                  .plus(Duration.parse("PT0" + part.apply(7) + "S"))));
    } catch (DateTimeException | ArithmeticException e) {
      throw new NumberFormatException(e.getMessage());
    }
  }
}
