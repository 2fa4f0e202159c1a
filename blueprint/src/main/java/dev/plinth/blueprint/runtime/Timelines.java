package dev.plinth.blueprint.runtime;

import dev.plinth.blueprint.source.Curves;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.LinearColor;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * The playheads of timelines. Curves are looked up on each tick, so an edit to them shows at once.
 */
public final class Timelines {
  private record Key(LiveObject object, String name) {}

  private static final class Playhead {
    double time;
    boolean playing;
    boolean backward;
  }

  private final LiveWorld world;
  private final Map<Key, Playhead> playheads = new LinkedHashMap<>();

  Timelines(LiveWorld world) {
    this.world = world;
  }

  /** The name of the function that resumes at a timeline's Update pin. */
  public static String update(String timeline) {
    return "Timeline:" + timeline + ":Update";
  }

  public static String finished(String timeline) {
    return "Timeline:" + timeline + ":Finished";
  }

  public static boolean canSample(Type type) {
    return type.kind() == Kind.REAL
        || type.kind() == Kind.BYTE
        || type.javaType() == Vector.class
        || type.javaType() == LinearColor.class;
  }

  public static void command(Instance self, String name, String command, double time) {
    LiveObject object = self.object;
    Playhead head =
        self.world.timelines.playheads.computeIfAbsent(new Key(object, name), _ -> new Playhead());
    double length = curves(object, name).map(Curves::length).orElse(0.0);
    switch (command) {
      case "Stop" -> head.playing = false;
      case "SetNewTime" -> {
        head.time = Math.max(0, Math.min(time, length));
        object.fire(update(name));
      }
      default -> {
        head.playing = true;
        head.backward = command.startsWith("Reverse");
        head.time =
            command.equals("PlayFromStart")
                ? 0
                : command.equals("ReverseFromEnd") ? length : head.time;
      }
    }
  }

  public static Object sample(Instance self, String name, String track, Type type) {
    Key key = new Key(self.object, name);
    Playhead head = self.world.timelines.playheads.getOrDefault(key, new Playhead());
    Curves curves = curves(self.object, name).orElseThrow();
    Function<String, Double> part = suffix -> curves.sample(track + suffix, head.time);
    if (type.kind() == Kind.BYTE) {
      return head.backward ? 1 : 0;
    }
    if (type.javaType() == Vector.class) {
      return new Vector(part.apply(".x"), part.apply(".y"), part.apply(".z"));
    }
    return type.kind() == Kind.REAL
        ? part.apply("")
        : new LinearColor(part.apply(".r"), part.apply(".g"), part.apply(".b"), part.apply(".a"));
  }

  void advance(double seconds) {
    if (playheads.isEmpty()) {
      return;
    }
    playheads
        .keySet()
        .removeIf(key -> !key.object().isValid() || curves(key.object(), key.name()).isEmpty());
    new LinkedHashMap<>(playheads)
        .forEach(
            (key, head) -> {
              if (head.playing) {
                world.surviving(() -> advance(key, head, seconds));
              }
            });
  }

  private static void advance(Key key, Playhead head, double seconds) {
    Curves curves = curves(key.object(), key.name()).orElseThrow();
    double length = curves.length();
    double time = head.time + (head.backward ? -seconds : seconds);
    boolean wraps = curves.loops() && length > 0;
    boolean ends = !wraps && (head.backward ? time <= 1e-9 : time >= length - 1e-9);
    head.time =
        wraps
            ? time - length * Math.floor(time / length)
            : !ends ? time : head.backward ? 0 : length;
    head.playing = !ends;
    key.object().fire(update(key.name()));
    if (ends) {
      key.object().fire(finished(key.name()));
    }
  }

  private static Optional<Curves> curves(LiveObject object, String name) {
    return object.type.version.lineage().reversed().stream()
        .map(compiled -> compiled.source().timelines().get(name))
        .filter(Objects::nonNull)
        .findFirst();
  }
}
