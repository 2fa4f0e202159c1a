package dev.plinth.engine.config.lint;

import dev.plinth.Problem;
import dev.plinth.command.Table;
import dev.plinth.config.ConfigKey;
import dev.plinth.internal.report.Credentials;
import java.util.Set;

/**
 * A misleading line.
 *
 * @param keys those whose value it may have changed
 */
record LintFinding(Problem problem, Set<ConfigKey> keys) {
  private static final int LONGEST_QUOTE = 60;

  /** A value as a message shows it: short, printable, and masked if it is a credential. */
  static String quote(String key, String value) {
    String shown = Table.printable(Credentials.mask(key, value));
    return "'"
        + (shown.length() > LONGEST_QUOTE ? shown.substring(0, LONGEST_QUOTE) + "..." : shown)
        + "'";
  }
}
