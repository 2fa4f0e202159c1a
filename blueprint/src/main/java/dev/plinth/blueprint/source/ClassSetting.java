package dev.plinth.blueprint.source;

import dev.plinth.PlinthException;
import dev.plinth.Problem;

/** A name with a value, and where it was written. */
public record ClassSetting(String name, String value, String file, int line) {
  /** An error at this place. */
  public PlinthException error(String cause, String mend) {
    return new PlinthException(new Problem("blueprint-setting", file, line, cause, mend));
  }
}
