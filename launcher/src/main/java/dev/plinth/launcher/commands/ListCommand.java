package dev.plinth.launcher.commands;

import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.deploy.Deployment;
import dev.plinth.paths.Directories;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** {@code platform list}. */
@CommandLine.Command(
    description = "List every file in Platforms/, healthy or not.",
    footer = "%nExample:%n  plinth platform list --json")
public final class ListCommand implements Command {
  @Override
  public Result run(Invocation invocation) throws IOException, InterruptedException {
    List<Row> rows = new ArrayList<>();
    for (Deployment entry : Entries.all(invocation.engine())) {
      rows.add(Row.of(entry));
    }
    return Result.of(rows, () -> table(rows, invocation.engine().directories()));
  }

  private static String table(List<Row> rows, Directories directories) {
    Path drop = directories.dropFolder();
    if (rows.isEmpty()) {
      return "There is no platform in " + drop;
    }
    Table table = new Table("NAME", "VERSION", "STATE", "FILE", "NOTE");
    for (Row row : rows) {
      String file = row.file().toString();
      String note =
          !row.kind().equals("platform") ? row.kind() : row.confidential() ? "confidential" : "";
      table.row(
          row.name(),
          row.version(),
          row.state(),
          row.file().startsWith(drop) && !row.file().equals(drop)
              ? file.substring(drop.toString().length() + 1)
              : file,
          row.reason().isEmpty() ? note : row.reason());
    }
    return table.toString();
  }
}
