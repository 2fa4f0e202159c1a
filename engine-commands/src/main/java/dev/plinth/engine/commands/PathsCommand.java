package dev.plinth.engine.commands;

import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.internal.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code paths}. */
@CommandLine.Command(description = "List every directory, and why it is that one.")
final class PathsCommand implements Command {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "Print this one path alone, such as project-saved.")
  private @Nullable String name;

  record Row(String name, Path path, boolean exists, String why) {}

  @Override
  public Result run(Invocation invocation) {
    Map<String, Row> rows = new LinkedHashMap<>();
    invocation
        .engine()
        .directories()
        .all()
        .forEach(
            (label, located) ->
                rows.put(
                    label,
                    new Row(
                        label, located.path(), Files.isDirectory(located.path()), located.why())));
    if (name != null) {
      Row row = rows.get(name.toLowerCase(Locale.ROOT));
      if (row == null) {
        throw new PlinthException(
            "path-name",
            "no directory is called " + name,
            Spelling.mend(name, rows.keySet(), "see 'plinth paths'"));
      }
      return Result.of(row, row.path()::toString);
    }
    Table table = new Table("NAME", "PATH", "WHY");
    rows.values().forEach(row -> table.row(row.name(), row.path(), row.why()));
    return Result.of(List.copyOf(rows.values()), table::toString);
  }
}
