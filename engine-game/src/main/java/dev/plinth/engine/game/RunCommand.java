package dev.plinth.engine.game;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Command;
import dev.plinth.command.ConfigOptions;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Shell;
import dev.plinth.config.Config;
import dev.plinth.config.ConfigQuery;
import dev.plinth.deploy.Deployments;
import dev.plinth.engine.game.replay.Recording;
import dev.plinth.engine.game.replay.RecordingReader;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = {
      "Run the project's game or, without a project, the sample.",
      "Its bundle, its platform and its config may all be changed while it runs."
    },
    footer = {
      "%nExamples:",
      "  plinth run --frames 120 --screenshot frame.png",
      "  plinth run --record play.jsonl",
      "  plinth run --replay play.jsonl --fast --json",
      "  plinth run --shell -ini:Game:[Plinth.Game]:FrameRate=120"
    })
final class RunCommand implements Command {
  @Option(
      names = "--platform",
      paramLabel = "NAME",
      description = "Run on this platform and no other.")
  @Nullable String platform;

  @Option(names = "--game", paramLabel = "NAME", description = "Choose among several games.")
  @Nullable String game;

  @Option(
      names = "--renderer",
      paramLabel = "KIND",
      description = "Draw with ${COMPLETION-CANDIDATES}. With gpu, a driver on the CPU will do.")
  @Nullable Backend renderer;

  @Option(names = "--frames", paramLabel = "N", description = "End after this many frames.")
  long frames = Long.MAX_VALUE;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE",
      description = "Write the last frame as a PNG.")
  @Nullable Path screenshot;

  @Option(names = "--record", paramLabel = "FILE", description = "Record the play.")
  @Nullable Path record;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Play a recording; exit 1 if it ends differently.")
  @Nullable Path replay;

  @Option(names = "--fast", description = "Do not wait between frames.")
  boolean fast;

  @Option(names = "--shell", description = "Give the Felix shell beside the game.")
  boolean shell;

  @Mixin ConfigOptions config;

  private final AtomicReference<@Nullable GameLoop> running;

  RunCommand(AtomicReference<@Nullable GameLoop> running) {
    this.running = running;
  }

  @Override
  public Result run(Invocation invocation) throws IOException {
    Engine engine = invocation.engine();
    Optional<Deployments> deployments = engine.findService(Deployments.class);
    deployments.ifPresent(
        all -> all.loadProject(Optional.ofNullable(platform).map(PlatformName::of)));
    RunOptions options = options(engine);
    Optional<Shell> beside = shell ? Optional.of(engine.service(Shell.class)) : Optional.empty();
    GameLoop loop =
        new GameLoop(
            new Invocation(
                engine,
                invocation.out(),
                beside.map(s -> s.above(invocation.err())).orElse(invocation.err()),
                invocation.json(),
                invocation.terminal()),
            options);
    if (!running.compareAndSet(null, loop)) {
      throw new PlinthException("game-running", "a game runs in this host already", "");
    }
    try {
      engine.logs().writeFiles();
      deployments.ifPresent(Deployments::follow);
      return loop.run(() -> beside.ifPresent(s -> start(s, loop)));
    } finally {
      running.set(null);
    }
  }

  private RunOptions options(Engine engine) throws IOException {
    require(frames >= 1, "--frames must be at least 1");
    require(record == null || replay == null, "--record and --replay exclude each other");
    require(screenshot == null || !Files.isDirectory(screenshot), screenshot + " is a folder");
    Optional<Recording> recording =
        replay == null ? Optional.empty() : Optional.of(recording(replay));
    Optional<String> named = Optional.ofNullable(platform);
    ConfigQuery gameConfig = config.query("Game");
    ConfigQuery hosted =
        GameSelection.platform(engine.platforms(), named)
            .map(p -> gameConfig.on(p.name()))
            .orElse(gameConfig);
    Optional<String> asked =
        Optional.ofNullable(game)
            .or(() -> recording.map(Recording::game))
            .or(() -> engine.service(Config.class).view(hosted).text(DeviceSettings.GAME, "Game"))
            .filter(name -> !name.isEmpty());
    long last = Math.min(frames, recording.map(Recording::frames).orElse(frames));
    return new RunOptions(
        GameSelection.gameName(engine, asked),
        named,
        Optional.ofNullable(renderer),
        gameConfig,
        config.query("Input"),
        last,
        fast,
        (last != Long.MAX_VALUE && !shell) || engine.directories().isStaged(),
        Optional.ofNullable(screenshot),
        Optional.ofNullable(record),
        recording);
  }

  private static Recording recording(Path file) throws IOException {
    Recording recording = RecordingReader.read(file);
    int rate = recording.frameRate();
    if (rate < DeviceSettings.SLOWEST || rate > DeviceSettings.FASTEST) {
      String cause = "no game runs at " + rate + " frames a second";
      throw new PlinthException(new Problem("recording-damaged", file.toString(), 1, cause, ""));
    }
    return recording;
  }

  private static void start(Shell shell, GameLoop loop) {
    Thread.ofPlatform()
        .name("plinth-shell")
        .daemon()
        .start(
            () -> {
              try {
                shell.run();
              } finally {
                loop.quit();
              }
            });
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new PlinthException("usage", otherwise, "see 'plinth run --help'");
    }
  }
}
