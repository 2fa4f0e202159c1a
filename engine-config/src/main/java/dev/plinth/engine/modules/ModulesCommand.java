package dev.plinth.engine.modules;

import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.engine.config.layers.PlatformCandidates;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.modules.ModulePlan;
import dev.plinth.modules.ModulePlan.Entry;
import dev.plinth.modules.ModuleRules;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = "Show which modules a platform gets, which it does not, and why.")
final class ModulesCommand implements Command {
  @Option(
      names = "--platform",
      completionCandidates = PlatformCandidates.class,
      paramLabel = "NAME",
      description = "The platform to build for (default: this machine's).")
  private @Nullable String platform;

  @Option(
      names = "--target",
      paramLabel = "NAME",
      description = "A target, or a type: Game, Client, Server or Editor (default: Game).")
  private @Nullable String target;

  @Option(
      names = "--defines",
      paramLabel = "MODULE",
      description = "Print only this module's defines, one a line.")
  private @Nullable String module;

  @Override
  public Result run(Invocation invocation) {
    ModuleRules rules = invocation.engine().service(ModuleRules.class);
    // A build asks for its defines before its jar exists, or while that is another platform's.
    ModulePlan plan =
        rules.plan(
            platform != null ? PlatformName.of(platform) : host(invocation),
            Optional.ofNullable(target),
            module == null ? rules.binaries() : List.of());
    plan.warnings().forEach(invocation::warn);
    if (module == null) {
      return Result.of(plan.entries(), () -> table(plan)).answering(plan.target().included());
    }
    Entry entry = plan.module(module);
    if (!entry.included()) {
      invocation.warn(entry.name() + " is out: " + entry.reason());
    }
    return Result.of(entry.defines(), () -> String.join("\n", spelt(entry.defines())))
        .answering(entry.included());
  }

  /**
   * An Unreal root has no bundle that claims the machine, but calls a platform after its system.
   */
  private static PlatformName host(Invocation invocation) {
    String system = HostFacts.ofThisMachine().system();
    return invocation
        .engine()
        .platforms()
        .host()
        .map(Platform::name)
        .or(() -> Tree.of(invocation.engine()).platforms().catalog().find(system))
        .orElseThrow(
            () -> new PlinthException("usage", "no platform is this machine's", "give --platform"));
  }

  private static String table(ModulePlan plan) {
    Table table = new Table("KIND", "NAME", "STATE", "WHY", "NEEDS", "DEFINES");
    for (Entry entry : plan.entries()) {
      table.row(
          entry.kind(),
          entry.name(),
          entry.included() ? "in" : "out",
          entry.reason(),
          entry.included() ? String.join(", ", entry.dependencies()) : "",
          entry.included() ? String.join(" ", spelt(entry.defines())) : "");
    }
    return table.toString();
  }

  private static List<String> spelt(Map<String, String> defines) {
    return defines.entrySet().stream()
        .map(define -> define.getKey() + "=" + define.getValue())
        .toList();
  }
}
