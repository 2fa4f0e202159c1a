package dev.plinth.engine.config.lint;

import dev.plinth.Problem;
import dev.plinth.command.Table;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigValue;
import dev.plinth.engine.config.merge.Effect;
import dev.plinth.engine.config.merge.Step;
import dev.plinth.ini.IniValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The faults that show only when lines are applied. */
final class MergeLint {
  /** A longer run of lost lines is one finding. */
  private static final int MOST_LISTED = 8;

  private MergeLint() {}

  /** Lines whose value a later plain line of the same file overwrites. */
  static List<LintFinding> overwritten(List<Step> steps) {
    Map<String, List<Step>> runs = new LinkedHashMap<>();
    for (Step step : steps) {
      ConfigValue lost = step.displaced().orElse(null);
      ConfigValue value = step.value();
      if (step.effect() == Effect.OVERWROTE
          && lost != null
          && lost.file().path().equals(value.file().path())
          && !meanTheSame(lost.written(), value.written())
          && !isComment(step.key())) {
        runs.computeIfAbsent(
                lost.file().path() + step.key().toString().toLowerCase(Locale.ROOT),
                _ -> new ArrayList<>())
            .add(step);
      }
    }
    List<LintFinding> findings = new ArrayList<>();
    for (List<Step> run : runs.values()) {
      for (Step step : run.size() > MOST_LISTED ? run.subList(0, 1) : run) {
        ConfigValue lost = step.displaced().orElseThrow();
        String key = Table.printable(step.key().key());
        String cause =
            run.size() > MOST_LISTED
                ? run.size()
                    + " "
                    + key
                    + "= lines from here on are lost, since each overwrites the one before"
                : key
                    + "="
                    + LintFinding.quote(key, lost.written())
                    + " is lost, since line "
                    + step.value().line()
                    + " overwrites it";
        findings.add(
            at(
                lost,
                step.key(),
                "key-overwritten",
                cause,
                "write +" + key + " to make a list, or delete the line"));
      }
    }
    return findings;
  }

  /** {@code 1} and {@code True} are not the same, since they differ when read as a number. */
  private static boolean meanTheSame(String a, String b) {
    if (isNumber(a) || isNumber(b)) {
      return isNumber(a)
          && isNumber(b)
          && IniValues.toLong(a) == IniValues.toLong(b)
          && IniValues.toDouble(a) == IniValues.toDouble(b);
    }
    return a.equals(b)
        || (IniValues.isBool(a)
            && IniValues.isBool(b)
            && IniValues.toBool(a) == IniValues.toBool(b));
  }

  /** Longer digits are an id, which a double would round. */
  private static boolean isNumber(String text) {
    return !text.isEmpty() && text.length() <= 15 && IniValues.numberLength(text) == text.length();
  }

  /** A {@code -} line that found nothing to remove. */
  static LintFinding unmatched(Step step) {
    String key = Table.printable(step.key().key());
    return at(
        step.value(),
        step.key(),
        "remove-unmatched",
        "-"
            + key
            + " removes nothing, since no value is exactly "
            + LintFinding.quote(key, step.value().written()),
        "copy the text from 'plinth config explain'");
  }

  /** What one dialect made of a key: the lines that touched it, and the values that they left. */
  record Reading(List<Step> steps, List<ConfigValue> values) {}

  /** How the runtime and the build tool differ on a key, at the last line that they take apart. */
  static Optional<LintFinding> disagreement(ConfigKey key, Reading runtime, Reading build) {
    List<ConfigValue> ours = runtime.values();
    List<ConfigValue> theirs = build.values();
    int at = 0;
    while (at < ours.size() && at < theirs.size() && isAlike(ours.get(at), theirs.get(at))) {
      at++;
    }
    if (isComment(key) || (at == ours.size() && at == theirs.size())) {
      return Optional.empty();
    }
    String cause =
        "the runtime reads "
            + Table.printable(key.key())
            + " as "
            + describe(key, ours, at)
            + ", the build tool as "
            + describe(key, theirs, at);
    return lastApart(runtime.steps(), build.steps())
        .map(
            step ->
                at(
                    step.value(),
                    key,
                    "dialects-disagree",
                    cause,
                    "compare 'plinth config explain' with and without --dialect build"));
  }

  private static Optional<Step> lastApart(List<Step> runtime, List<Step> build) {
    Map<String, Step> theirs = new LinkedHashMap<>();
    build.forEach(step -> theirs.put(step.value().origin(), step));
    for (Step step : runtime.reversed()) {
      Step twin = theirs.remove(step.value().origin());
      if (twin == null || twin.effect() != step.effect() || !isAlike(step.value(), twin.value())) {
        return Optional.of(step);
      }
    }
    return theirs.values().stream().findFirst().or(() -> runtime.reversed().stream().findFirst());
  }

  /** The editor escapes quotes and backslashes by itself, so that difference is nobody's slip. */
  private static boolean isAlike(ConfigValue runtime, ConfigValue build) {
    return runtime.written().equals(build.written())
        || runtime
            .written()
            .equals(
                build.written().replace("\\\\", "\\").replace("\\\"", "\"").replace("\\'", "'"));
  }

  private static String describe(ConfigKey key, List<ConfigValue> values, int at) {
    if (values.size() <= 1) {
      return values.isEmpty()
          ? "not set"
          : LintFinding.quote(key.key(), values.getFirst().written());
    }
    return values.size()
        + " values"
        + (at < values.size()
            ? " with " + LintFinding.quote(key.key(), values.get(at).written())
            : "");
  }

  /** A line that was meant as a comment defines a key that nothing reads. */
  private static boolean isComment(ConfigKey key) {
    return key.key().startsWith(";") || key.key().startsWith("#");
  }

  private static LintFinding at(
      ConfigValue value, ConfigKey key, String code, String cause, String mend) {
    return new LintFinding(
        new Problem(code, value.file().path(), value.line(), cause, mend), Set.of(key));
  }
}
