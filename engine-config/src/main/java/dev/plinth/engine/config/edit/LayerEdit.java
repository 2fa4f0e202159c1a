package dev.plinth.engine.config.edit;

import dev.plinth.PlinthException;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.Operator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Works out the new text of a layer's file.
 *
 * @param operators false for a file in which a key's lines spell its whole list
 * @param outcome the key's values, given this file's text on top of the earlier layers
 */
public record LayerEdit(
    Change change, Dialect dialect, boolean operators, Function<String, List<String>> outcome) {
  /**
   * The text with the change made.
   *
   * @throws PlinthException if no edit of the key's own lines gives the wanted values
   */
  public String apply(String text) {
    KeyLines lines = new KeyLines(text, dialect, change.key());
    List<String> before = outcome.apply(text);
    if (change.kind() == Change.Kind.UNSET) {
      return lines.without(_ -> true).text();
    }
    boolean pins = change.kind() == Change.Kind.SET || change.kind() == Change.Kind.REPLACE;
    if (change.holdsFor(before) && !(pins && lines.lines().isEmpty())) {
      return text;
    }
    String edited =
        (operators ? withOperators(lines, before) : spelledOut(lines, wanted(before), Operator.SET))
            .text();
    if (!change.holdsFor(outcome.apply(edited))) {
      throw unsafe();
    }
    return edited;
  }

  static PlinthException unsafe() {
    return new PlinthException(
        "config-set-unsafe",
        "the change cannot be made in this file without changing something else",
        "mend what 'plinth config lint' finds there, or choose another --layer");
  }

  private KeyLines withOperators(KeyLines lines, List<String> before) {
    return switch (change.kind()) {
      case SET -> {
        IniLine last = lines.lines().isEmpty() ? null : lines.lines().getLast();
        String value = change.values().getFirst();
        yield last != null && last.operator() == Operator.SET
            ? lines.withValue(last, value)
            : lines.with(Operator.SET, value);
      }
      case ADD -> {
        for (String value : wanted(before).subList(before.size(), wanted(before).size())) {
          lines = lines.with(Operator.ADD, value);
        }
        yield lines;
      }
      case REMOVE -> {
        // Deleting a line is tidier than cancelling it, unless it had overwritten something.
        KeyLines deleted =
            cancelled(
                lines.without(
                    line -> line.operator().stores() && change.values().contains(line.value())));
        yield outcome.apply(deleted.text()).equals(wanted(before)) ? deleted : cancelled(lines);
      }
      case REPLACE, UNSET -> spelledOut(lines, change.values(), Operator.ADD);
    };
  }

  private KeyLines cancelled(KeyLines lines) {
    for (String value : outcome.apply(lines.text())) {
      lines = change.values().contains(value) ? lines.with(Operator.REMOVE, value) : lines;
    }
    return lines;
  }

  /** Puts the whole list where the key's last line was, and takes its old lines out. */
  private KeyLines spelledOut(KeyLines lines, List<String> values, Operator operator) {
    int old = lines.lines().size();
    if (operator != Operator.SET) {
      lines = lines.with(Operator.CLEAR, "ClearArray");
    }
    Set<String> seen = new HashSet<>();
    for (String value : values) {
      boolean repeated = !seen.add(value) && operator == Operator.ADD && dialect != Dialect.BUILD;
      lines = lines.with(repeated ? Operator.APPEND : operator, value);
    }
    int firstNew = old == lines.lines().size() ? Integer.MAX_VALUE : lines.lines().get(old).start();
    return lines.without(
        line ->
            line.start() < firstNew
                && line.operator() != Operator.KEYED
                && line.operator() != Operator.KEYED_EVERYWHERE);
  }

  private List<String> wanted(List<String> before) {
    return switch (change.kind()) {
      case ADD ->
          Stream.concat(
                  before.stream(),
                  change.values().stream().distinct().filter(value -> !before.contains(value)))
              .toList();
      case REMOVE -> before.stream().filter(value -> !change.values().contains(value)).toList();
      case SET, REPLACE, UNSET -> change.values();
    };
  }
}
