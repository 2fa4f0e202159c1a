package dev.plinth.engine.config.commands;

import dev.plinth.PlinthException;
import dev.plinth.command.Table;
import dev.plinth.engine.config.edit.Change;
import dev.plinth.engine.config.edit.Change.Kind;
import dev.plinth.engine.config.lint.BoolLint;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Any text makes a value, so a slip would do something else than was asked, or nothing. */
final class ValueSlips {
  /** Quotes, white space, and the zeros at the end of a fraction. */
  private static final Pattern DECORATION =
      Pattern.compile("[\"\\s]|(?<=\\d)\\.0++(?![\\w.])|(?<=\\.\\d{0,8}[1-9])0++(?![\\w.])");

  private ValueSlips() {}

  /** Refuses a word in place of a bool, and an item that the list has in another spelling. */
  static void refuse(Change change, List<String> current) {
    String key = change.key().key();
    for (String value : change.values()) {
      if (current.contains(value)) {
        continue;
      }
      Optional<String> replaced =
          current.stream().findFirst().filter(_ -> change.kind() == Kind.SET);
      if (change.kind() != Kind.REMOVE && BoolLint.isMisread(key, value, replaced)) {
        throw new PlinthException(
            "config-set-slip",
            Table.printable("'" + value + "' is no bool, so " + key + " would read as false"),
            "give True or False. If the key is no bool, give --new");
      }
      if (change.kind() == Kind.ADD || change.kind() == Kind.REMOVE) {
        refuseOtherSpelling(key, value, current);
      }
    }
  }

  private static void refuseOtherSpelling(String key, String value, List<String> current) {
    String typed = bare(value);
    for (String item : current) {
      if (bare(item).equals(typed)) {
        throw new PlinthException(
            "config-set-slip",
            Table.printable("no item of " + key + " is exactly '" + value + "'"),
            Table.printable("did you mean '" + item + "'? If not, give --new"));
      }
    }
  }

  private static String bare(String value) {
    return DECORATION.matcher(value).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
