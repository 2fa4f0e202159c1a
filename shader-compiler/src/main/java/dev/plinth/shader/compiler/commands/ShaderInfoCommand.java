package dev.plinth.shader.compiler.commands;

import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.platform.PlatformName;
import dev.plinth.shader.compiler.source.CapabilityDefines;
import dev.plinth.shader.platform.Capability;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Show a shader platform's capabilities, and the defines that they become.",
    footer = "%nExample:%n  plinth shader info VULKAN_SM5")
final class ShaderInfoCommand implements Command {
  record Details(
      String name,
      PlatformName platform,
      boolean preview,
      Map<String, Object> capabilities,
      Map<String, String> defines) {}

  @Parameters(paramLabel = "NAME", description = "The shader platform, or PLATFORM/NAME.")
  private String name;

  @Option(names = "--platform", paramLabel = "NAME", description = "The platform that has it.")
  private @Nullable String platform;

  @Override
  public Result run(Invocation invocation) {
    ShaderPlatform shader = ShaderPlatformLookup.named(invocation.engine(), name, platform);
    Map<String, Object> capabilities = new LinkedHashMap<>();
    shader.keys().forEach(key -> capabilities.put(key, valueOf(shader, key)));
    Details info =
        new Details(
            shader.name(),
            shader.platform(),
            shader.isPreview(),
            capabilities,
            CapabilityDefines.of(shader));
    return Result.of(info, () -> text(shader, info));
  }

  /** A key's value in its type. */
  static Object valueOf(ShaderPlatform shader, String key) {
    return switch (Capability.of(key).map(Capability::type).orElse(Capability.Type.TEXT)) {
      case BOOL -> shader.supports(key);
      case INT -> shader.number(key);
      case SUPPORT -> shader.support(key).name();
      case TEXT -> shader.text(key).orElse("");
    };
  }

  private static String text(ShaderPlatform shader, Details info) {
    Table table = new Table("KEY", "VALUE", "FROM", "DEFINE");
    info.capabilities.forEach(
        (key, value) -> {
          String define = CapabilityDefines.nameOf(key);
          table.row(
              key,
              value,
              shader.section().text(key).isPresent() ? "descriptor" : "default",
              info.defines.containsKey(define) ? define + "=" + info.defines.get(define) : "");
        });
    return Table.printable(info.name) + " of " + info.platform + "\n\n" + table;
  }
}
