package dev.plinth.shader.compiler.commands;

import dev.plinth.command.Invocation;
import dev.plinth.command.Table;
import dev.plinth.internal.Folders;
import dev.plinth.shader.compiler.build.BuildResult;
import java.nio.file.Path;
import java.util.List;

/**
 * What a build did, counted in permutations.
 *
 * @param outputs how many there are files for
 */
record Summary(
    boolean ok, int outputs, int compiled, int written, int skipped, List<BuildResult> shaders) {
  static Summary of(List<BuildResult> shaders) {
    return new Summary(
        shaders.stream().allMatch(BuildResult::isGood),
        shaders.stream().mapToInt(built -> built.files().size()).sum(),
        shaders.stream().mapToInt(BuildResult::compiled).sum(),
        shaders.stream().mapToInt(BuildResult::written).sum(),
        shaders.stream()
            .flatMap(built -> built.skipped().values().stream())
            .mapToInt(count -> count)
            .sum(),
        shaders);
  }

  /** Prints each problem once, however many shader platforms have it. */
  void tell(Invocation invocation) {
    shaders.stream()
        .flatMap(built -> built.warnings().stream())
        .distinct()
        .forEach(warning -> invocation.warn(Table.printable(warning.toString())));
    shaders.stream()
        .flatMap(built -> built.errors().stream())
        .distinct()
        .forEach(error -> invocation.err().println(Table.printable(error.toString())));
    invocation.err().flush();
  }

  String text() {
    Table table = new Table();
    for (BuildResult built : shaders) {
      String name = Folders.name(built.source());
      if (!built.isGood()) {
        table.row(built.shaderPlatform(), name, "failed");
      } else if (built.written() > 0) {
        Path only = built.files().getFirst();
        table.row(
            built.shaderPlatform(),
            name,
            "wrote "
                + (built.files().size() == 1 ? only : built.written() + " in " + only.getParent()));
      }
      built
          .skipped()
          .forEach(
              (reason, count) ->
                  table.row(built.shaderPlatform(), name, "skipped " + count + ": " + reason));
    }
    long failed = shaders.stream().filter(built -> !built.isGood()).count();
    String noun = outputs == 1 ? "output" : "outputs";
    return "%s%s %s: %s compiled, %s reused. %s skipped, %s failed."
        .formatted(table, outputs, noun, compiled, outputs - compiled, skipped, failed);
  }
}
