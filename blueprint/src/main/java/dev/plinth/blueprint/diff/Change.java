package dev.plinth.blueprint.diff;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What became of a graph, a node or a declaration. */
public enum Change {
  ADDED("+"),
  REMOVED("-"),
  CHANGED("~");

  private final String sign;

  Change(String sign) {
    this.sign = sign;
  }

  static Change of(@Nullable Object before, @Nullable Object after) {
    return before == null ? ADDED : after == null ? REMOVED : CHANGED;
  }

  /** The character that starts its line in a report. */
  public String sign() {
    return sign;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
