package dev.plinth.engine.game;

import dev.plinth.Engine;
import dev.plinth.Extension;
import dev.plinth.PlinthException;
import dev.plinth.deploy.Deployments;
import dev.plinth.game.Game;
import dev.plinth.internal.Spelling;
import dev.plinth.internal.media.GameParts;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformRegistry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the game, and the platform to host it. */
final class GameSelection {

  private GameSelection() {}

  /** The name of the game to run: the one that was asked for, or else the only one. */
  static String gameName(Engine engine, Optional<String> asked) {
    List<String> names =
        engine.extensions(Game.class).stream().map(Extension::name).distinct().sorted().toList();
    if (names.isEmpty()) {
      throw new PlinthException("game-absent", "the project has no game", whereIsTheGame(engine));
    }
    String choose = "choose with --game: " + String.join(", ", names);
    if (asked.isEmpty() && names.size() > 1) {
      throw new PlinthException("game-ambiguous", "the project has several games", choose);
    }
    String name = asked.orElse(names.getFirst());
    return names.stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new PlinthException(
                    "game-absent",
                    "no game is called " + name,
                    Spelling.mend(name, names, choose)));
  }

  /** The newest build of a game. */
  static Optional<Extension<Game>> build(Engine engine, String name) {
    return engine.extensions(Game.class).stream()
        .filter(game -> game.name().equalsIgnoreCase(name))
        .findFirst();
  }

  /** The named platform and no other; without a name, the host or else any public one that can. */
  static Optional<Platform> platform(PlatformRegistry registry, Optional<String> named) {
    Stream<Platform> candidates =
        named.isPresent()
            ? registry.find(named.get()).stream()
            : Stream.concat(
                registry.host().stream(),
                registry.list().stream().filter(p -> !p.isConfidential()));
    return candidates.filter(p -> p.canRunHere() && GameParts.missingFrom(p).isEmpty()).findFirst();
  }

  /** Why {@link #platform} found none. */
  static PlinthException noPlatform(PlatformRegistry registry, Optional<String> named) {
    if (named.isEmpty()) {
      return new PlinthException(
          "game-no-platform",
          "no public platform can host a game on this machine",
          "see 'plinth platform list', or name a confidential one with --platform");
    }
    Platform platform = registry.require(named.get());
    return platform.canRunHere()
        ? GameParts.refusal(platform)
        : new PlinthException(
            "game-no-platform",
            platform.name() + " cannot run on this machine",
            "run it on a machine that its HostFilter and its native code allow");
  }

  private static String whereIsTheGame(Engine engine) {
    var binaries = engine.directories().project().resolve("Binaries");
    return engine.findService(Deployments.class).stream()
        .flatMap(deployments -> deployments.list().stream())
        .filter(file -> file.file().startsWith(binaries) && file.problem().isPresent())
        .map(file -> file.file().getFileName() + " is " + file.state() + ": " + file.reason())
        .findFirst()
        .orElse("put its bundle in " + binaries);
  }
}
