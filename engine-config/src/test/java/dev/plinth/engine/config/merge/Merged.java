package dev.plinth.engine.config.merge;

import dev.plinth.config.ConfigFile;
import dev.plinth.ini.Dialect;

/** Merges texts as successive layers. */
public final class Merged {
  private Merged() {}

  public static MergedView of(Dialect dialect, String... layers) {
    Merge merge = new Merge(dialect, new Renames(), text -> text, null);
    for (int i = 0; i < layers.length; i++) {
      merge.add(
          new ConfigFile("Layer" + i, i + ".ini", true, false), layers[i], Merge.Mode.OPERATORS);
    }
    return merge.view();
  }

  /** The lines of one file, below the header [S]. */
  public static MergedView lines(String... lines) {
    return of(Dialect.RUNTIME, "[S]\n" + String.join("\n", lines));
  }
}
