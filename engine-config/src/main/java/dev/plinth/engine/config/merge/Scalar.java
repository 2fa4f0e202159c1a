package dev.plinth.engine.config.merge;

import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniValues;

/** The typed reads that can fail. The runtime's never do; the build tool wants the whole text. */
public enum Scalar {
  BOOL,
  INT,
  FLOAT;

  /** Whether a dialect reads the text as this type. */
  public boolean accepts(String text, Dialect dialect) {
    if (dialect != Dialect.BUILD) {
      return true;
    }
    int length = IniValues.numberLength(text);
    return switch (this) {
      case BOOL ->
          text.equalsIgnoreCase("true")
              || text.equalsIgnoreCase("false")
              || text.equals("1")
              || text.equals("0");
      case INT ->
          length > 0
              && length == text.length()
              && text.indexOf('.') < 0
              && text.indexOf('e') < 0
              && text.indexOf('E') < 0;
      case FLOAT -> length > 0 && length == text.length() - (text.endsWith("f") ? 1 : 0);
    };
  }
}
