package dev.plinth.engine.config.edit;

import dev.plinth.config.ConfigKey;
import java.util.Collections;
import java.util.List;

/** What a user asked to do to a key. */
public record Change(ConfigKey key, Kind kind, List<String> values) {
  /** The kinds of change. */
  public enum Kind {
    /** Gives a key that is no list one value. */
    SET,
    ADD,
    REMOVE,
    /** Makes the values the whole list. */
    REPLACE,
    /** Takes the key's lines out of the layer, so that the earlier layers decide. */
    UNSET
  }

  /** Whether a key's values are as the user wanted them. */
  public boolean holdsFor(List<String> actual) {
    return switch (kind) {
      case SET, REPLACE -> actual.equals(values);
      case ADD -> actual.containsAll(values);
      case REMOVE -> Collections.disjoint(actual, values);
      case UNSET -> true;
    };
  }
}
