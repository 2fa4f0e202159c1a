package dev.plinth.it.game;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample's Blueprint, edited under the running game. */
class ScoringIT {
  @TempDir Path folder;

  @Test
  void anEditChangesTheRulesAndKeepsTheScore() throws Exception {
    Studio studio =
        Studio.in(folder, "Linux")
            .withSample("Bricks")
            .withConfig("DefaultGame.ini", "[Plinth.Window]", "Width=64", "Height=36");
    StringBuilder serves =
        new StringBuilder("{\"format\":1,\"game\":\"Bricks\",\"frameRate\":60}\n");
    for (int frame = 0; frame < 6000; frame += 10) {
      serves.append("{\"frame\":").append(frame).append(",\"pressed\":[\"Fire\"]}\n");
    }
    Path recording = Files.writeString(folder.resolve("serves.jsonl"), serves);
    Path graph = studio.project().resolve("Content/Scoring/ForBrick.t3d");
    String rules = Files.readString(graph);
    try (Running game = studio.run().start("--shell", "--replay", recording)) {
      Studio.awaitFrames(game, 1);
      eventually("a brick breaks", () -> score(game) > 0);
      Files.writeString(graph, rules.substring(0, rules.length() / 2));
      Studio.awaitMessage(game, "[blueprint-syntax]", 1);
      game.ask("game:pause");
      int before = score(game);

      // Each brick is now worth at least a million: the cap on a streak has become its floor.
      Files.writeString(
          graph,
          rules
              .replace("\"Min\"", "\"Max\"")
              .replace("DefaultValue=\"10\"", "DefaultValue=\"200000\""));
      game.ask("game:resume");
      eventually("a brick breaks under the new rules", () -> score(game) > 1_000_000);
      assertThat(score(game) % 1_000_000).isGreaterThan(before);
    }
  }

  private static int score(Running game) throws Exception {
    return Studio.state(game).get("score").getAsInt();
  }
}
