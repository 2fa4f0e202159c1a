package dev.plinth.engine.config.lint;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines that git, Subversion and Perforce put around the sides of a merge conflict. */
enum ConflictMarker {
  START("<{7,}( .*)?|>{4} ORIGINAL.*"),
  MIDDLE("={7}|\\|{7}( .*)?|={4} (THEIRS|YOURS|BOTH).*"),
  END(">{7,}( .*)?|<{4}");

  /** Compiled only for a line that starts like a marker, which a query seldom meets. */
  private final String pattern;

  ConflictMarker(String pattern) {
    this.pattern = pattern;
  }

  /** The marker that starts at an offset, if one does. */
  static @Nullable ConflictMarker at(String text, int start) {
    if ("<=|>".indexOf(text.charAt(start)) >= 0) {
      for (ConflictMarker marker : values()) {
        if (Pattern.compile("(?m)(?:" + marker.pattern + ")\\h*$")
            .matcher(text)
            .region(start, text.length())
            .lookingAt()) {
          return marker;
        }
      }
    }
    return null;
  }
}
