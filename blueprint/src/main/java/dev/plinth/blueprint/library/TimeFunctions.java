package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.source.Times;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;

/** Dates and spans of time. Only Now and UtcNow read a real clock. */
public final class TimeFunctions {
  private TimeFunctions() {}

  /** The parts of a date. */
  public record Moment(
      int year, int month, int day, int hour, int minute, int second, int millisecond) {}

  /**
   * The parts of a span, each with its sign. The fraction of a second is in milliseconds or in
   * nanoseconds.
   */
  public record Span(int days, int hours, int minutes, int seconds, int fraction) {}

  /** Frames in so many seconds. */
  public record Rate(int numerator, int denominator) {}

  public static Struct MakeDateTime(
      World world,
      int year,
      int month,
      int day,
      int hour,
      int minute,
      int second,
      int millisecond) {
    try {
      LocalDateTime time =
          LocalDateTime.of(year, month, day, hour, minute, second)
              .with(ChronoField.MILLI_OF_SECOND, millisecond);
      if (year >= 1 && year <= 9999) {
        return Times.of(time);
      }
    } catch (DateTimeException noSuchDate) {
      // Reported below, as a year out of range is.
    }
    world.warn("blueprint-value", "there is no such date and time, so it is the first of year 1");
    return Struct.EMPTY;
  }

  public static Moment BreakDateTime(Struct a) {
    LocalDateTime at = Times.time(a);
    return new Moment(
        at.getYear(),
        at.getMonthValue(),
        at.getDayOfMonth(),
        at.getHour(),
        at.getMinute(),
        at.getSecond(),
        at.getNano() / 1_000_000);
  }

  public static Struct Now() {
    return Times.of(LocalDateTime.now(ZoneId.systemDefault()));
  }

  public static Struct UtcNow() {
    return Times.of(LocalDateTime.now(ZoneOffset.UTC));
  }

  public static Struct GetDate(Struct a) {
    return Times.of(Times.time(a).toLocalDate().atStartOfDay());
  }

  public static Struct GetTimeOfDay(Struct a) {
    return Times.of(Times.span(a).minus(Times.span(GetDate(a))));
  }

  public static boolean IsLeapYear(int year) {
    return Year.isLeap(year);
  }

  public static boolean EqualEqual_DateTimeDateTime(Struct a, Struct b) {
    return Times.span(a).equals(Times.span(b));
  }

  public static boolean NotEqual_DateTimeDateTime(Struct a, Struct b) {
    return !EqualEqual_DateTimeDateTime(a, b);
  }

  public static Struct MakeTimespan(
      int days, int hours, int minutes, int seconds, int milliseconds) {
    return Times.of(
        Duration.ofDays(days)
            .plusHours(hours)
            .plusMinutes(minutes)
            .plusSeconds(seconds)
            .plusMillis(milliseconds));
  }

  public static Struct FromSeconds(double seconds) {
    return Struct.EMPTY.with("Ticks", Type.INT64, Math.round(seconds * 1e7));
  }

  public static Span BreakTimespan(Struct a) {
    Span exact = BreakTimespan2(a);
    return new Span(
        exact.days, exact.hours, exact.minutes, exact.seconds, exact.fraction / 1_000_000);
  }

  public static Span BreakTimespan2(Struct a) {
    int sign = Times.span(a).isNegative() ? -1 : 1;
    Duration span = Times.span(a).abs();
    return new Span(
        sign * (int) span.toDaysPart(),
        sign * span.toHoursPart(),
        sign * span.toMinutesPart(),
        sign * span.toSecondsPart(),
        sign * span.toNanosPart());
  }

  public static int GetMinutes(Struct a) {
    return BreakTimespan2(a).minutes();
  }

  public static int GetSeconds(Struct a) {
    return BreakTimespan2(a).seconds();
  }

  public static boolean Less_TimespanTimespan(Struct a, Struct b) {
    return Times.span(a).compareTo(Times.span(b)) < 0;
  }

  public static boolean Greater_TimespanTimespan(Struct a, Struct b) {
    return Less_TimespanTimespan(b, a);
  }

  /** A rate that was never set is Unreal's default. */
  public static Rate BreakFrameRate(Struct a) {
    return a.equals(Struct.EMPTY)
        ? new Rate(60_000, 1)
        : new Rate(
            GridFunctions.whole(a, "Numerator"),
            Math.max(1, GridFunctions.whole(a, "Denominator")));
  }
}
