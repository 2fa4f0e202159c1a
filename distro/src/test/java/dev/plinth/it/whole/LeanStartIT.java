package dev.plinth.it.whole;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeanStartIT {
  @Test
  void listingPlatformsLoadsNoOtherFeature(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("classes.log");
    // Without the start-up cache, which loads all that it holds ahead of use.
    Launcher.plinth()
        .env("PLINTH_CACHE_DIR", folder)
        .env("PLINTH_NO_CACHE", "1")
        .env("PLINTH_JAVA_OPTS", "-Xlog:class+load:file=" + log + ":none")
        .run("platform", "list")
        .expect(0);
    List<String> others =
        List.of(
            "dev.plinth.staging.",
            "dev.plinth.blueprint.",
            "dev.plinth.shader.compiler.",
            "dev.plinth.sdl.",
            "dev.plinth.engine.game.",
            "dev.plinth.engine.config.",
            "dev.plinth.platform.linux.",
            "org.lwjgl.",
            "org.jline.",
            "org.eclipse.",
            "org.apache.felix.gogo.");
    assertThat(Files.readAllLines(log))
        .anyMatch(line -> line.startsWith("dev.plinth.launcher.commands.ListCommand "))
        .filteredOn(line -> others.stream().anyMatch(line::startsWith))
        .isEmpty();
  }

  @Test
  void helpAndVersionStartNoHostAndSayWhatAHostDoes(@TempDir Path folder) throws Exception {
    // No host can make its private folder in a file.
    Launcher hostless =
        Launcher.plinth().env("PLINTH_RUN_DIR", Files.createFile(folder.resolve("file")));
    hostless.run("platform", "list").expect(2);

    assertThat(hostless.run("--help").expect(0).out())
        .startsWith(Launcher.plinth().run("help").expect(0).out());
    assertThat(hostless.run("--version").expect(0).out()).startsWith("Plinth 0.");
  }
}
