package dev.plinth.engine.game;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.Subscription;
import dev.plinth.config.Config;
import dev.plinth.engine.game.input.InputMapper;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.PlatformRemovedException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Keeps the devices of a run open on the right platform, as that platform's config asks. */
final class Hosting implements AutoCloseable {
  // A replacement is a removal and then an arrival; no other platform should flash up in between.
  private static final Duration GRACE = Duration.ofMillis(500);

  final InputMapper mapper = new InputMapper();
  private final Engine engine;
  private final Config config;
  private final Plan plan;
  private final Player player;
  private final Tape tape;
  private final Reports reports;
  private final Runnable onChange;
  private final AtomicBoolean configChanged = new AtomicBoolean();
  private List<Subscription> listening = List.of();
  private @Nullable Devices devices;
  private @Nullable Bindings bindings;
  private @Nullable PlatformName last;
  private boolean forGame;
  private long leftAt;

  Hosting(Engine engine, Plan plan, Player player, Tape tape, Reports reports, Runnable onChange) {
    this.engine = engine;
    this.config = engine.service(Config.class);
    this.plan = plan;
    this.player = player;
    this.tape = tape;
    this.reports = reports;
    this.onChange = onChange;
  }

  @Nullable Devices devices() {
    return devices;
  }

  /** Opens the first devices. Unlike later ones, these must open. */
  Devices begin() throws IOException {
    return settle(
        Choices.platform(engine.platforms(), plan.platform())
            .orElseThrow(() -> Choices.noPlatform(engine.platforms(), plan.platform())));
  }

  /** Follows a change of platforms, config or game, and says whether to try again shortly. */
  boolean follow() {
    if (devices != null && !devices.platform.isPresent()) {
      reports.note(plan.game() + " is paused: " + devices.platform.name() + " has left");
      leftAt = System.nanoTime();
      release();
    }
    Optional<Platform> best = Choices.platform(engine.platforms(), plan.platform());
    if (best.isEmpty()) {
      return false;
    }
    Platform platform = best.get();
    if (devices == null
        && !Objects.equals(platform.name(), last)
        && System.nanoTime() - leftAt < GRACE.toNanos()) {
      return true;
    }
    boolean moves = devices == null || !devices.platform.equals(platform);
    // Other bundles come and go without costing a frame the reading of any config.
    if (!configChanged.getAndSet(false) && !moves && forGame != player.opensOwnDevices()) {
      return false;
    }
    try {
      settle(platform);
      if (moves) {
        reports.note(plan.game() + " goes on, on " + platform.name());
      }
    } catch (PlatformRemovedException justLeft) {
      return true;
    } catch (PlinthException e) {
      reports.problem(e.problem());
    } catch (IOException | IllegalArgumentException e) {
      reports.problem(Problem.of("game-devices", "no device opens: " + e.getMessage(), ""));
    }
    return false;
  }

  @Override
  public void close() {
    listening.forEach(Subscription::close);
    release();
  }

  private void reconfigure() {
    configChanged.set(true);
    onChange.run();
  }

  private Devices settle(Platform platform) throws IOException {
    PlatformName name = platform.name();
    if (!Objects.equals(name, last)) {
      listening.forEach(Subscription::close);
      listening =
          List.of(
              config.listen(plan.gameConfig().on(name), _ -> reconfigure()),
              config.listen(plan.inputConfig().on(name), _ -> reconfigure()));
    }
    last = name;
    Settings settings =
        tape.pinned(Settings.of(config.view(plan.gameConfig().on(name)), plan.game()));
    Bindings bound = Bindings.of(config.view(plan.inputConfig().on(name)));
    Devices open = devices;
    if (open == null
        || !open.platform.equals(platform)
        || !open.settings.equals(settings)
        || forGame == player.opensOwnDevices()) {
      release();
      reports.concern(platform);
      forGame = !player.opensOwnDevices();
      open = new Devices(platform, settings, forGame);
    }
    if (!bound.equals(bindings)) {
      bound.skipped().forEach(reports::problem);
    }
    if (devices == null || !bound.equals(bindings)) {
      mapper.rebind(bound.list(), bound.deadZone());
    }
    devices = open;
    bindings = bound;
    return open;
  }

  private void release() {
    player.detach();
    if (devices != null) {
      Devices closing = devices;
      devices = null;
      closing.close();
    }
  }
}
