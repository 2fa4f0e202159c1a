package dev.plinth.engine.config.commands;

import dev.plinth.command.Json;
import dev.plinth.engine.config.report.Matrix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One key in the JSON of {@code config diff}. A side on which it is not set is null. */
record Difference(
    String type,
    String section,
    String key,
    @Nullable List<String> from,
    @Nullable List<String> to) {
  /** From a row and the names of two of its columns. */
  static Difference of(Matrix.Row row, String from, String to) {
    return new Difference(
        row.type(), row.section(), row.key(), row.values().get(from), row.values().get(to));
  }

  /** That of two trees, followed by the fields that say in which builds it holds. */
  static Json.Joined in(Record builds, Matrix.Row row) {
    return new Json.Joined(of(row, "from", "to"), builds);
  }
}
