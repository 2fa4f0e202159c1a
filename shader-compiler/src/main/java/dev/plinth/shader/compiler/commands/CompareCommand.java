package dev.plinth.shader.compiler.commands;

import dev.plinth.Engine;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Show the capabilities in which shader platforms differ.",
    footer = "%nExample:%n  plinth shader compare VULKAN_SM5 OPENGL_ES3_1")
final class CompareCommand implements Command {
  @Parameters(
      paramLabel = "NAME",
      description = "The shader platforms (default: all the public ones).")
  List<String> names = new ArrayList<>();

  @Option(names = "--all", description = "Show the keys in which they agree too.")
  boolean all;

  @Override
  public Result run(Invocation invocation) {
    Engine engine = invocation.engine();
    List<ShaderPlatform> shaders =
        names.isEmpty()
            ? ShaderPlatformLookup.publicOf(engine, ShaderPlatformLookup.of(engine, null))
            : names.stream().map(name -> ShaderPlatformLookup.named(engine, name, null)).toList();
    Map<String, Map<String, Object>> rows = new LinkedHashMap<>();
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (String key : shaders.stream().flatMap(shader -> shader.keys().stream()).toList()) {
      if (seen.add(key)) {
        Map<String, Object> row = new LinkedHashMap<>();
        shaders.forEach(
            shader -> row.put(heading(shader, shaders), ShaderInfoCommand.valueOf(shader, key)));
        if (all || (Set.copyOf(row.values()).size() > 1 && !key.equals("FriendlyName"))) {
          rows.put(key, row);
        }
      }
    }
    return Result.of(rows, () -> table(shaders, rows));
  }

  private static String heading(ShaderPlatform shader, List<ShaderPlatform> among) {
    boolean unique =
        among.stream().filter(other -> other.name().equalsIgnoreCase(shader.name())).count() == 1;
    return unique ? shader.name() : shader.platform() + "/" + shader.name();
  }

  private static String table(List<ShaderPlatform> shaders, Map<String, Map<String, Object>> rows) {
    Stream<String> headings = shaders.stream().map(shader -> heading(shader, shaders)).distinct();
    Table table = new Table(Stream.concat(Stream.of("KEY"), headings).toArray(String[]::new));
    rows.forEach(
        (key, row) -> table.row(Stream.concat(Stream.of(key), row.values().stream()).toArray()));
    return table.toString();
  }
}
