package dev.plinth.blueprint.service;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.blueprint.value.ScriptObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SaveWatchTest {
  @TempDir Path folder;
  private final ReloadingWorld world = new ReloadingWorld();
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private final SaveWatch watch = new SaveWatch(world, warnings::add);

  @AfterEach
  void close() {
    watch.close();
    assertThat(warnings).isEmpty();
  }

  private static Path save(Path file, int answer) throws IOException {
    GraphBuilder g = new GraphBuilder();
    g.function("Answer").then(g.result("Answer").in("N", answer));
    Files.createDirectories(file.getParent());
    return Files.writeString(file, g.text());
  }

  private static void awaitAnswer(ScriptObject object, int answer) throws Exception {
    eventually("the answer is " + answer, () -> object.evaluate("Answer") == answer);
  }

  @Test
  void aFolderIsFollowedAfterItIsReplaced() throws Exception {
    Path rules = save(folder.resolve("Rules/Answer.t3d"), 1).getParent();
    ScriptObject object = world.spawn(world.load(rules));
    Path next = save(folder.resolve("Next/Answer.t3d"), 20).getParent();
    Files.move(rules, folder.resolve("Old"));
    Files.move(next, rules);
    awaitAnswer(object, 20);

    save(rules.resolve("Answer.t3d"), 300);
    awaitAnswer(object, 300);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkedFileIsFollowedWhereItLies() throws Exception {
    Path real = save(folder.resolve("Elsewhere/Real.t3d"), 1);
    Path link = Files.createDirectory(folder.resolve("Content")).resolve("Rules.t3d");
    ScriptObject object = world.spawn(world.load(Files.createSymbolicLink(link, real)));

    save(real, 20);
    awaitAnswer(object, 20);
  }
}
