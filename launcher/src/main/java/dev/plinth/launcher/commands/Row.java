package dev.plinth.launcher.commands;

import dev.plinth.Problem;
import dev.plinth.command.Table;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.internal.Folders;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** One file as the commands report it. */
record Row(
    String name,
    String version,
    String kind,
    State state,
    Path file,
    String reason,
    Optional<String> code,
    Optional<String> lastGood,
    boolean confidential) {

  static Row of(Deployment entry) {
    return new Row(
        entry.name(),
        entry.version(),
        entry.kind().name().toLowerCase(Locale.ROOT),
        entry.state(),
        entry.file(),
        place(entry) + entry.reason(),
        entry.problem().map(Problem::code),
        entry.lastGood(),
        entry.confidential());
  }

  /** The file and line inside the jar or folder, for a problem that has them. */
  private static String place(Deployment entry) {
    return entry
        .problem()
        .filter(problem -> problem.line() > 0)
        .map(
            problem ->
                problem.file().replace(entry.file() + "!/", "").replace(entry.file() + "/", "")
                    + ":"
                    + problem.line()
                    + ": ")
        .orElse("");
  }

  String sentence() {
    String start = (name + " " + version).strip() + " (" + Folders.name(file) + ") is " + state;
    return Table.printable(code.map(c -> start + ": " + reason + " [" + c + "]").orElse(start));
  }
}
