package dev.plinth.blueprint.commands;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.ScriptFault;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.blueprint.skeleton.Parameter;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Json;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.Spelling;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code blueprint run}. */
@CommandLine.Command(
    description = "Spawn a Blueprint, call a function or an event, and print what came of it.")
final class RunScriptCommand implements Command {
  private static final int FRAME_RATE = 60;

  record Ran(Object outputs, Object variables, List<String> printed, List<String> warnings) {}

  @Parameters(paramLabel = "PATH", description = "An asset, graph text, or a folder of graphs.")
  Path path;

  @Option(
      names = "--call",
      paramLabel = "NAME",
      description =
          "The function or event. Without it, only the construction script and Begin Play run.")
  String function = "";

  @Option(names = "--arg", paramLabel = "K=V", description = "An argument, written as in a pin.")
  Map<String, String> arguments = new LinkedHashMap<>();

  @Option(
      names = "--set",
      paramLabel = "VAR=V",
      description = "A variable, set before any script runs.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "Then ticks for this much game time, at 60 frames a second.")
  double seconds;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the random nodes; 0 by default.")
  long seed;

  @Option(
      names = "--max-jumps",
      paramLabel = "N",
      description = "The runaway limit, from 100 to 10,000,000; 1,000,000 by default.")
  int jumps = 1_000_000;

  @Override
  public Result run(Invocation invocation) {
    if (!(seconds >= 0 && seconds <= 86_400)) {
      throw new PlinthException("blueprint-value", "--seconds is " + seconds, "give 0 to 86,400");
    }
    invocation
        .engine()
        .findService(Deployments.class)
        .ifPresent(deployments -> deployments.loadProject(Optional.empty()));
    Transcript transcript = new Transcript(invocation);
    ReloadingWorld world = newWorld(invocation, transcript);
    Skeleton skeleton = world.skeleton(load(world, invocation));
    Map<String, @Nullable Object> initial =
        read(
            variables,
            "variable",
            skeleton,
            skeleton.variables().values().stream()
                .map(variable -> new Parameter(variable.name(), variable.type(), false))
                .toList());
    @Nullable Object[] given = arguments(skeleton);
    Map<String, @Nullable Object> outputs = Map.of();
    Map<String, @Nullable Object> state = Map.of();
    ScriptObject object = null;
    if (ClassFiles.isAsset(path)) {
      prepare(world, initial, transcript, invocation);
    }
    try {
      object = world.spawn(skeleton.name(), initial);
      outputs = function.isEmpty() ? outputs : object.call(function, given);
      for (long frame = 0;
          frame < Math.ceil(seconds * FRAME_RATE - 1e-6) && !transcript.stopped();
          frame++) {
        world.tick(1.0 / FRAME_RATE);
      }
    } catch (ScriptFault fault) {
      transcript.stop(fault.problem());
    }
    if (object != null && object.isValid()) {
      state = object.variables();
      if (world.timers().anyPending() && seconds == 0) {
        transcript.warned(
            Problem.of(
                "blueprint-pending",
                "a delay or a timer is still waiting",
                "let time pass with --seconds"));
      }
    }
    Map<String, Object> shownOutputs = JsonValues.members(outputs);
    Map<String, Object> shownState = JsonValues.members(state);
    return Result.of(
            new Ran(shownOutputs, shownState, transcript.printed, transcript.warnings),
            () -> lines("output", shownOutputs) + lines("variable", shownState))
        .answering(!transcript.stopped());
  }

  private ReloadingWorld newWorld(Invocation invocation, World.Listener listener) {
    ReloadingWorld world = BlueprintCommands.newWorld(invocation);
    world.listen(listener);
    world.limitJumps(jumps);
    world.random().setSeed(seed);
    return world;
  }

  /**
   * Nearly every real actor begins with something of Unreal's, which must not keep its functions
   * from being called. A silent world finds that out, so that nothing is left half done in the real
   * one.
   */
  private void prepare(
      ReloadingWorld world,
      Map<String, @Nullable Object> initial,
      Transcript transcript,
      Invocation invocation) {

    try {
      if (!function.isEmpty()) {
        ReloadingWorld trial = newWorld(invocation, Transcript.SILENT);
        ScriptObject _ = trial.spawn(trial.load(path), initial);
      }
    } catch (ScriptFault fault) {
      String cause = fault.problem().cause().lines().findFirst().orElse("");
      transcript.warned(
          new Problem(
              "blueprint-not-begun",
              path.toString(),
              0,
              "the construction script and Begin Play are left out, since they would stop: "
                  + cause,
              ""));
      world.skipBeginnings();
    }
  }

  private String load(ReloadingWorld world, Invocation invocation) {
    try {
      return world.load(path);
    } catch (PlinthException first) {
      BlueprintCommands.refuse(world.examine(path).errors(), invocation);
      throw first;
    }
  }

  private @Nullable Object[] arguments(Skeleton skeleton) {
    Signature signature = skeleton.functions().get(function);
    if (signature == null && !function.isEmpty()) {
      throw skeleton.noFunction(function);
    }
    List<Parameter> inputs = signature == null ? List.of() : signature.inputs();
    Map<String, @Nullable Object> given = read(arguments, "parameter", skeleton, inputs);
    return inputs.stream()
        .map(input -> given.getOrDefault(input.name(), input.type().zero()))
        .toArray();
  }

  private static Map<String, @Nullable Object> read(
      Map<String, String> written, String what, Skeleton skeleton, List<Parameter> known) {
    List<String> names = known.stream().map(Parameter::name).toList();
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    written.forEach(
        (name, text) -> {
          Parameter parameter =
              known.stream()
                  .filter(each -> each.name().equalsIgnoreCase(name))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new PlinthException(
                              "blueprint-member-absent",
                              "there is no " + what + " " + name,
                              Spelling.mend(name, names, "there are " + names)));
          // That is how this command and show write a list.
          boolean listed =
              parameter.type().isContainer() && text.startsWith("[") && text.endsWith("]");
          try {
            values.put(
                parameter.name(),
                skeleton
                    .literals()
                    .parse(
                        parameter.type(),
                        listed ? "(" + text.substring(1, text.length() - 1) + ")" : text));
          } catch (PlinthException e) {
            throw new PlinthException(
                e.problem().code(), name + ": " + e.problem().cause(), e.problem().mend());
          }
        });
    return values;
  }

  private static String lines(String what, Map<String, Object> values) {
    StringBuilder lines = new StringBuilder();
    values.forEach(
        (name, value) ->
            lines.append("%s %s = %s\n".formatted(what, Table.printable(name), Json.line(value))));
    return lines.toString();
  }
}
