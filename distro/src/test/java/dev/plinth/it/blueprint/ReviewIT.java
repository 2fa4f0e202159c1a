package dev.plinth.it.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.AssetDraft;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Git;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Showing, comparing, searching and checking Blueprints as a user does, and as git does. */
class ReviewIT {
  private static final String LFS_POINTER =
      "version https://git-lfs.github.com/spec/v1\noid sha256:" + "a".repeat(64) + "\nsize 9\n";

  @TempDir Path project;

  private Outcome blueprint(Object... arguments) throws Exception {
    return Launcher.plinth("blueprint").in(project).run(arguments);
  }

  /** A Blueprint that only sets one default of its parent. */
  private void save(String file, String guid, String key, Object value) throws Exception {
    AssetDraft draft = new AssetDraft();
    AssetDraft.Export main =
        draft.export(new AssetDraft.Import("/Script/Engine.Blueprint"), "Data");
    AssetDraft.Export generated =
        draft.export(new AssetDraft.Import("/Script/Engine.BlueprintGeneratedClass"), "Data_C");
    draft.export(generated, "Default__Data_C").properties.put(key, value);
    main.properties.putAll(
        Map.of(
            "ParentClass",
            new AssetDraft.Import("/Script/Engine.Actor"),
            "GeneratedClass",
            generated,
            "BlueprintGuid",
            draft.guid(guid.repeat(32))));
    draft.write(project.resolve(file));
  }

  private Git repository() throws Exception {
    Files.writeString(project.resolve("Game.uproject"), "{}");
    return Git.init(project);
  }

  @Test
  void sinceFollowsMovesAndItsMarkdownKeepsSecretsAndText() throws Exception {
    Git git = repository();
    save("Content/Door.uasset", "1", "Speed", 1);
    save("Content/Shop.uasset", "2", "ApiToken", "old-123456");
    save("Content/Gone.uasset", "3", "Speed", 1);
    save("Content/Sign.uasset", "4", "Words", "plain");
    save("Platforms/Hush/Content/Pad.uasset", "5", "Speed", 1);
    git.commit("first");
    assertThat(blueprint("diff", "--since", "HEAD").expect(0).out())
        .startsWith("No Blueprint differs");
    Files.delete(project.resolve("Content/Door.uasset"));
    Files.delete(project.resolve("Content/Gone.uasset"));
    save("Content/Doors/Door.uasset", "1", "Speed", 2);
    save("Content/Shop.uasset", "2", "ApiToken", "new-654321");
    save("Content/Sign.uasset", "4", "Words", "\n```\n# Heading");
    save("Platforms/Hush/Content/Pad.uasset", "5", "Speed", 2);
    assertThat(blueprint("diff", "--since", "HEAD").expect(1).out())
        .contains(
            "Content/Doors/Door.uasset: moved from Content/Door.uasset; 1 default changed",
            "value: 1 => 2",
            "Content/Gone.uasset: removed",
            "new-654321",
            "Hush");
    assertThat(blueprint("diff", "--since", "HEAD", "Content/Gone.uasset").expect(1).out())
        .isEqualTo("Content/Gone.uasset: removed\n");
    blueprint("diff", "--since", "HEAD", "Content", "Content/Gon.uasset").expect(2);
    assertThat(blueprint("diff", "--since", "HEAD", "--as", "markdown").expect(1).out())
        .contains("!   value: 1 => 2", "ApiToken", "````diff")
        .doesNotContain("123456", "654321", "Hush", "Pad", "\n# Heading");
  }

  @Test
  void whatCannotBeReadIsNeverTakenForNoDifferenceOrNoUse() throws Exception {
    Git git = repository();
    Path door =
        Files.writeString(
            Files.createDirectory(project.resolve("Content")).resolve("Door.uasset"), LFS_POINTER);
    git.commit("first");
    assertThat(blueprint("find", "Speed").expect(2).err()).contains("Door.uasset", "git lfs pull");
    assertThat(blueprint("check", "Content").expect(2).out())
        .contains("not judged", "[asset-lfs-pointer]");
    assertThat(blueprint("show", door).expect(2).err()).contains("[asset-lfs-pointer]");
    assertThat(blueprint("show", door, "--textconv").expect(0).out())
        .contains("Git LFS pointer", "checksum");
    save("Content/Door.uasset", "1", "Speed", 1);
    Outcome unread = blueprint("diff", "--since", "HEAD", "--markdown").expect(2);
    assertThat(unread.err()).contains("git lfs fetch origin HEAD");
    assertThat(unread.out()).contains("` Door.uasset ` (asset-lfs-pointer)");
    save("Saved/Autosaves/Door_Auto1.uasset", "1", "Speed", 1);
    assertThat(blueprint("find", "speed").expect(0).out())
        .isEqualTo("Content/Door.uasset\n  default Speed: sets Speed\n");
    blueprint("find", "Sped").expect(1);
  }

  @Test
  void markdownDoesNotListAnUnreadFileInAFolderNamedAfterAConfidentialPlatform() throws Exception {
    Git git = repository();
    Files.writeString(
        Files.createDirectories(project.resolve("Platforms/Zorblax/Config"))
            .resolve("DataDrivenPlatformInfo.ini"),
        "[DataDrivenPlatformInfo]\nbIsConfidential=true\n");
    git.commit("first");
    Files.createDirectories(project.resolve("Content/Zorblax"));
    Files.writeString(project.resolve("Content/Zorblax/Gyro.uasset"), LFS_POINTER);
    Files.writeString(project.resolve("Content/Door.uasset"), LFS_POINTER);
    assertThat(blueprint("diff", "--since", "HEAD", "--markdown").expect(2).out())
        .contains("could not be compared", "Door.uasset")
        .doesNotContain("Zorblax", "Gyro");
    assertThat(
            blueprint("diff", "--since", "HEAD", "--markdown", "--platform", "Zorblax")
                .expect(2)
                .out())
        .contains("Gyro.uasset");
  }

  @Test
  void gitLogShowsWhatEachRevisionChanged() throws Exception {
    List<Path> revisions;
    try (Stream<Path> files = Files.walk(Checkout.corpus("assets/PiozaLauncher/history"))) {
      revisions = files.filter(Files::isRegularFile).sorted().toList();
    }
    Git git = repository();
    for (Path revision : revisions) {
      Files.write(project.resolve("Library.uasset"), Files.readAllBytes(revision));
      git.commit("revision " + (revisions.indexOf(revision) + 1));
    }
    Files.writeString(project.resolve(".gitattributes"), "*.uasset diff=blueprint\n");
    git.run(
        "config",
        "diff.blueprint.textconv",
        Checkout.installation().resolve("bin/plinth") + " blueprint show --textconv");
    String[] log = git.run("log", "-p", "-3", "--format=%s").split("revision \\d", -1);
    assertThat(log[1]).doesNotContain("@@");
    assertThat(log[2])
        .containsPattern("(?m)^-.*IsFile\\(")
        .containsPattern("(?m)^\\+.*FileExists\\(");
    assertThat(log[3]).containsPattern("(?m)^\\+ +if \\$bSuccess");
  }

  @Test
  void aRealAssetNeedsUnrealAndStillRunsWhatDoesNot() throws Exception {
    Path door =
        Checkout.corpus("assets/VRExpPluginExample")
            .resolve("Content/VRE/Grippables/Misc/Examples/Door/DoorActor.uasset");
    assertThat(blueprint("check", door).expect(0).out()).contains("needs Unreal for ");
    assertThat(blueprint("check", door, "--strict").expect(1).out())
        .contains("[blueprint-unsupported]");
    Outcome ran = blueprint("run", door, "--call", "DenyGripping").expect(0);
    assertThat(ran.out()).contains("output ReturnValue = true");
    assertThat(ran.err())
        .contains("[blueprint-not-begun]")
        .doesNotContain("[blueprint-unsupported]");
    var shown = blueprint("show", door, "--json").expect(0).json().getAsJsonObject();
    assertThat(shown.getAsJsonArray("variables")).isNotEmpty();
    assertThat(
            shown
                .getAsJsonArray("graphs")
                .get(0)
                .getAsJsonObject()
                .getAsJsonArray("nodes")
                .get(0)
                .getAsJsonObject()
                .keySet())
        .contains("guid", "class", "pins");
  }

  @Test
  void aDataAssetIsComparedUnderAnyNameAndFromTheShell() throws Exception {
    Git git = repository();
    Path file = project.resolve("Content/Shop?.uasset");
    for (String url : List.of("staging", "shipping")) {
      AssetDraft draft = new AssetDraft();
      draft
          .export(new AssetDraft.Import("/Game/Settings.Settings_C"), "Shop")
          .properties
          .put("Url", url);
      draft.write(file);
      if (url.equals("staging")) {
        git.commit("first");
        Files.copy(file, project.resolve("Content/Shop.orig"));
      }
    }

    assertThat(blueprint("diff", "--since", "HEAD").expect(1).out())
        .contains("\"staging\" => \"shipping\"");
    try (Running shell = Launcher.plinth().in(project).start()) {
      shell.ask("cd Content");
      assertThat(shell.ask("blueprint diff Shop.orig Shop?.uasset"))
          .contains("\"staging\" => \"shipping\"");
      assertThat(shell.ask("blueprint diff Shop*")).contains("1 default changed");
    }
  }

  @Test
  void gitFindsTheEnumsOfAProjectBelowItsTop() throws Exception {
    Path real = Checkout.corpus("assets/PiozaLauncher/Content");
    Path game = Files.createDirectories(project.resolve("Games/Mine"));
    Files.writeString(game.resolve("Mine.uproject"), "{}");
    Files.createSymbolicLink(game.resolve("Content"), real);
    Path copy =
        Files.copy(
            real.resolve("Blueprints/BP_CommandRegistry_PIOZA.uasset"), project.resolve("old"));

    assertThat(blueprint("show", copy, "--textconv").expect(0).out())
        .contains("BusyState: Nothing");
  }

  @Test
  void anArgumentMayBeAListAsShowWritesIt() throws Exception {
    Path library =
        Checkout.corpus("assets/PiozaLauncher/Content/Blueprints/Libs")
            .resolve("PiozaFunctionLIB.uasset");

    assertThat(
            blueprint(
                    "run",
                    library,
                    "--call",
                    "MatchesAnyWildcard",
                    "--arg",
                    "FileName=a.log",
                    "--arg",
                    "Wildcards=[\"*.txt\", \"*.log\"]")
                .expect(0)
                .out())
        .contains("ReturnValue = true");
  }
}
