package dev.plinth.it.staging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Git;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportIT {
  private Studio studio;
  private Path out;

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
    out = top.resolve("public");
  }

  @Test
  void copiesOnlyWhatThePublicMaySeeAndListsTheLinesThatRemain() throws Exception {
    BundleJar.platform("Toy", "bIsConfidential=true", "AdditionalRestrictedFolders=Maker")
        .writeTo(studio.project.resolve("Platforms/console.jar"));
    for (String path :
        List.of(
            "Platforms/Toy/Source/a.cpp",
            "Source/toy/a.cpp",
            "Source/Maker/a.cpp",
            "Content/NoRedist/a",
            "Saved/Logs/a.log",
            "Config/DefaultCrypto.ini",
            "Config/Kite/KiteEngine.ini",
            "build/ignored",
            "build/forced")) {
      studio.write(path, "x");
    }
    studio.write(".gitignore", "build/");
    studio.write("Source/Shared.cpp", "int a;", "#if PLATFORM_TOY");
    Git git = Git.init(studio.project);
    git.run("add", "--force", "build/forced");
    git.commit("Port to Toy");

    Outcome outcome = studio.run("export", "--out", out).expect(1);
    assertThat(outcome.out())
        .contains("Source/Shared.cpp:2: #if PLATFORM_***")
        .doesNotContainIgnoringCase("toy");
    assertThat(outcome.err()).contains("Config/***", "[platform-unclassified]");
    assertThat(out).doesNotExist();

    String published = Git.init(Files.createDirectory(out)).commit("Publish");
    studio.write("Source/Shared.cpp", "int a;");
    studio.run("export", "--out", out, "--confidential", "Toy").expect(0);
    assertThat(Studio.contents(out).keySet())
        .filteredOn(path -> !path.startsWith(".git/"))
        .containsOnly(".gitignore", "Source/Shared.cpp", "build/forced", "plinth-manifest.json");
    assertThat(out.resolve(".git/refs/heads/main")).hasContent(published);
  }

  @Test
  void signingPasswordsStayBehind() throws IOException {
    studio.write("Config/DefaultEngine.ini", "[Android]", "KeyStorePassword=hunter2", "Kept=1");
    assertThat(studio.run("export", "--out", out, "--confidential", "Toy").expect(0).out())
        .contains("Config/DefaultEngine.ini: only the lines of its signing");
    assertThat(out.resolve("Config/DefaultEngine.ini")).hasContent("[Android]\nKept=1");
  }

  @Test
  void withNoTermsNothingIsWritten() throws IOException {
    studio.write("a.txt", "x");
    assertThat(studio.run("export", "--out", out).expect(2).err()).contains("[audit-no-rules]");
    assertThat(out).doesNotExist();
  }

  @Test
  void anOutputInsideTheProjectIsNotCopiedIntoItself() throws IOException {
    studio.write("a.txt", "x");
    for (int i = 0; i < 2; i++) {
      studio
          .run("export", "--out", studio.project.resolve("out"), "--confidential", "Toy")
          .expect(0);
    }
    assertThat(Studio.contents(studio.project.resolve("out")))
        .containsOnlyKeys("a.txt", "plinth-manifest.json");
  }

  @Test
  void exportsARealUnrealProject() throws Exception {
    Path project = Checkout.corpus("config").resolve("NotYetGames+WarriOrb");
    List<String> lines = Files.readAllLines(project.resolve("Warriorb.uproject"));
    Outcome outcome = Launcher.plinth("export", "--project", project, "--out", out).run().expect(1);
    assertThat(outcome.out())
        .contains("left out Config/***: it belongs to a confidential platform")
        .doesNotContain("left out Config/Linux", "left out Config/Windows");
    assertThat(outcome.out().lines().filter(line -> line.startsWith("Warriorb.uproject:")))
        .containsExactly(
            "Warriorb.uproject:" + (lines.indexOf("\t\t\"XboxOne\",") + 1) + ": \"***\",",
            "Warriorb.uproject:" + (lines.indexOf("\t\t\"Switch\"") + 1) + ": \"***\"");
  }
}
