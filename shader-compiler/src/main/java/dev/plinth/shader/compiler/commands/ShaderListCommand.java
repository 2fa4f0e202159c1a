package dev.plinth.shader.compiler.commands;

import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.platform.PlatformName;
import dev.plinth.shader.platform.Requirement;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = {
      "List the shader platforms.",
      "Exits 1 if there are conditions, and none meets them."
    },
    footer = "%nExample:%n  plinth shader list --where bSupportsRayTracing")
final class ShaderListCommand implements Command {
  record Row(
      String name,
      PlatformName platform,
      String language,
      String featureLevel,
      boolean preview,
      String friendlyName) {
    Row(ShaderPlatform shader) {
      this(
          shader.name(),
          shader.platform(),
          shader.text("Language").orElse(""),
          shader.text("MaxFeatureLevel").orElse(""),
          shader.isPreview(),
          shader.text("FriendlyName").orElse(""));
    }
  }

  @Option(names = "--platform", paramLabel = "NAME", description = "Only those of this platform.")
  private @Nullable String platform;

  @Option(
      names = "--where",
      paramLabel = "CONDITION",
      description = "Key, !Key or a comparison such as MaxSamplers>=32. All must hold.")
  List<String> where = new ArrayList<>();

  @Override
  public Result run(Invocation invocation) {
    List<ShaderPlatform> found =
        new ArrayList<>(ShaderPlatformLookup.of(invocation.engine(), platform));
    for (String condition : where) {
      Requirement requirement = Requirement.parse(condition);
      requirement.checkSpelling(ShaderPlatformLookup.of(invocation.engine(), null));
      found.removeIf(shader -> !requirement.isMetBy(shader));
    }
    List<Row> rows = found.stream().map(Row::new).toList();
    return Result.of(rows, () -> table(rows)).answering(where.isEmpty() || !rows.isEmpty());
  }

  private static String table(List<Row> rows) {
    Table table = new Table("NAME", "PLATFORM", "LANGUAGE", "LEVEL", "DESCRIPTION");
    for (Row row : rows) {
      table.row(
          row.name,
          row.platform,
          row.language,
          row.featureLevel,
          (row.preview ? "preview: " : "") + row.friendlyName);
    }
    return table.toString();
  }
}
