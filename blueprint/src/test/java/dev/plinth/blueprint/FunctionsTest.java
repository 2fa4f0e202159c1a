package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.source.Times;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The library functions whose results no row of a table can give. */
class FunctionsTest extends ScriptFixture {
  private static final Type STREAM = Type.of(Kind.STRUCT, "RandomStream");

  private NodeDraft vector(double x, double y, double z) {
    return g.math("MakeVector", Type.VECTOR, x, y, z);
  }

  private <T> List<T> draws(Class<T> type, NodeDraft value) {
    g.function("F").then(g.result("F").in("Out", value));
    ScriptObject script = spawn();
    return Stream.generate(() -> type.cast(script.call("F").get("Out"))).limit(300).toList();
  }

  @Test
  void aStreamAdvancesInItsVariableWhereverItsPinIs() {
    NodeDraft stream = g.get("Stream", STREAM);
    NodeDraft entry = g.event("Seed").out("N", Type.INT);
    entry.then(g.set("Stream", g.math("MakeRandomStream", STREAM, entry)));
    g.event("Go")
        .then(show(g.math("RandomIntegerInRangeFromStream", Type.INT, 0, 999, stream)))
        .then(show(g.math("RandomIntegerInRangeFromStream", Type.INT, stream, 0, 999)));
    ScriptObject script = spawn();
    List<String> rounds =
        Stream.of(1, 2, 1)
            .map(
                seed -> {
                  script.call("Seed", seed);
                  return call(script, "Go", "Go");
                })
            .toList();
    assertThat(rounds.getFirst()).isEqualTo(rounds.getLast()).isNotEqualTo(rounds.get(1));
    assertThat(rounds.getFirst().split(" ", -1)).hasSize(4).doesNotHaveDuplicates();
  }

  @Test
  void aStreamsDrawsFillTheirRanges() {
    assertThat(
            draws(
                Integer.class,
                g.math("RandomIntegerInRangeFromStream", Type.INT, g.get("S", STREAM), -1, 1)))
        .containsOnly(-1, 0, 1);
    assertThat(
            draws(
                Double.class,
                g.math("RandomFloatInRangeFromStream", Type.REAL, 2.0, 4.0, g.get("S", STREAM))))
        .allMatch(x -> x >= 2 && x < 4)
        .anyMatch(x -> x > 3.9);
    assertThat(draws(Double.class, g.math("RandomFloatFromStream", Type.FLOAT, g.get("S", STREAM))))
        .allMatch(x -> x >= 0 && x < 1)
        .anyMatch(x -> x < 0.05);
  }

  @Test
  void randomVectorsFillTheirShapes() {
    assertThat(draws(Vector.class, g.math("RandomUnitVector", Type.VECTOR)))
        .allMatch(v -> Math.abs(v.length() - 1) < 1e-9)
        .anyMatch(v -> v.z() < -0.9)
        .anyMatch(v -> v.y() > 0.9);
    assertThat(
            draws(
                Vector.class,
                g.math("RandomUnitVectorInConeInDegrees", Type.VECTOR, vector(5, 0, 0), 60.0)))
        .allMatch(v -> Math.abs(v.length() - 1) < 1e-9 && v.x() >= 0.5)
        .anyMatch(v -> v.z() < -0.7);
    assertThat(
            draws(
                Vector.class,
                g.math("RandomPointInBoundingBox", Type.VECTOR, vector(9, 0, 0), vector(1, 2, 0))))
        .allMatch(v -> Math.abs(v.x() - 9) <= 1 && Math.abs(v.y()) <= 2 && v.z() == 0)
        .anyMatch(v -> v.y() < -1.8);
  }

  @Test
  void noiseIsSmoothAndBounded() {
    NodeDraft entry = g.function("F").out("X", Type.REAL);
    entry.then(g.result("F").in("Out", g.math("PerlinNoise1D", Type.REAL, entry)));
    ScriptObject script = spawn();
    List<Double> noise =
        IntStream.range(-2000, 2000).mapToObj(i -> script.evaluate("F", i / 100.0)).toList();
    assertThat(noise)
        .allMatch(y -> Math.abs(y) <= 1)
        .anyMatch(y -> y > 0.4)
        .anyMatch(y -> y < -0.4);
    for (int i = 1; i < noise.size(); i++) {
      assertThat(noise.get(i)).isCloseTo(noise.get(i - 1), within(0.05));
    }
  }

  @Test
  void theClocksTellTheTime() {
    Type date = Type.of(Kind.STRUCT, "DateTime");
    for (String clock : List.of("Now", "UtcNow")) {
      ZoneId zone = clock.equals("Now") ? ZoneId.systemDefault() : ZoneOffset.UTC;
      LocalDateTime before = LocalDateTime.now(zone).withNano(0);
      assertThat(Times.time((Struct) result(g.math(clock, date))))
          .isBetween(before, LocalDateTime.now(zone));
    }
  }

  @Test
  void boxesHaveTheirMembers() {
    NodeDraft box =
        g.math("MakeBox", Type.of(Kind.STRUCT, "Box"), vector(1, 1, 1), vector(2, 3, 4));
    assertThat(result(g.node("BreakStruct").in("S", box).out("Max", Type.VECTOR)))
        .isEqualTo(new Vector(2, 3, 4));
    NodeDraft bounds =
        g.math(
            "MakeBoxSphereBounds",
            Type.of(Kind.STRUCT, "BoxSphereBounds"),
            vector(0, 0, 0),
            vector(1, 1, 1),
            2.0);
    assertThat(((Struct) result(bounds)).members())
        .isEqualTo(Map.of("boxextent", Vector.ONE, "sphereradius", 2.0));
  }

  @Test
  void theLogGetsTextAndTheScriptsStack() {
    g.function("Inner")
        .then(
            g.call("KismetSystemLibrary", "LogString")
                .impure()
                .in("InString", "here")
                .in("bPrintToLog", true))
        .then(g.call("KismetSystemLibrary", "StackTrace").impure());
    g.event("Go").then(self("Inner"));
    assertThat(run("Go")).matches("here at Script.Inner, .*\nat Script.Go, .*");
  }
}
