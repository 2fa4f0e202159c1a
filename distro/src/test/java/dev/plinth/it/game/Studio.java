package dev.plinth.it.game;

import static dev.plinth.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.game.Game;
import dev.plinth.hal.BackBuffer;
import dev.plinth.hal.Png;
import dev.plinth.internal.Folders;
import dev.plinth.paths.AtomicFile;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import dev.plinth.testing.Xvfb;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;

/** A root and a project of a test's own, with no display and no sound card until it says so. */
record Studio(Path root) {
  static Studio in(Path root, String... platforms) throws IOException {
    Studio studio = new Studio(root);
    for (String file : List.of("Engine/Config/BaseGame.ini", "Engine/Config/BaseInput.ini")) {
      copy(Checkout.installation().resolve(file), root.resolve(file));
    }
    Files.createDirectories(studio.project());
    for (String platform : platforms) {
      studio.drop(platform);
    }
    return studio;
  }

  /** A game called Test, with this body. */
  static BundleJar game(String body) {
    return BundleJar.bundle("test.game")
        .imports(
            "dev.plinth",
            "dev.plinth.game",
            "dev.plinth.hal",
            "dev.plinth.media",
            "dev.plinth.config",
            "dev.plinth.platform",
            "com.sun.management")
        .declares(Game.class, "fixture.Test", "Test")
        .code(
            "package fixture; import dev.plinth.game.*; import dev.plinth.hal.*; import dev.plinth.media.*;"
                + " public class Test implements Game {"
                + body
                + "}");
  }

  static Xvfb screen(String size) throws Exception {
    return new Xvfb(Checkout.program("Xvfb"), size);
  }

  Path project() {
    return root.resolve("Project");
  }

  Path gameJar() {
    return project().resolve("Binaries/game.jar");
  }

  Studio with(BundleJar game) throws IOException {
    game.writeTo(gameJar());
    return this;
  }

  Studio withSample(String name) throws IOException {
    String jar = "Samples/" + name + "/Binaries/sample-" + name.toLowerCase(Locale.ROOT) + ".jar";
    copy(Checkout.installation().resolve(jar), gameJar());
    Checkout.copySampleContent(name, project());
    return this;
  }

  Studio withConfig(String file, String... lines) throws IOException {
    Path path = project().resolve("Config").resolve(file);
    Files.createDirectories(path.getParent());
    Files.write(path, List.of(lines));
    return this;
  }

  Studio withFile(String name, String text) throws IOException {
    AtomicFile.write(project().resolve(name), text.getBytes(UTF_8));
    return this;
  }

  /** Saves a picture of one row, at a path below the root. */
  static void savePng(Path file, int... colors) throws IOException {
    AtomicFile.write(file, Png.of(BackBuffer.over(colors, colors.length)));
  }

  /** A launcher on lavapipe with Vulkan's validation, whose findings go to standard output. */
  static Launcher onLavapipe(Launcher launcher) throws IOException {
    Path drivers = Path.of("/usr/share/vulkan/icd.d");
    Optional<Path> driver =
        Folders.list(drivers).stream()
            .filter(file -> Folders.name(file).startsWith("lvp_"))
            .findFirst();
    Assumptions.assumeTrue(
        driver.isPresent()
            && Files.exists(
                drivers.resolveSibling("explicit_layer.d/VkLayer_khronos_validation.json")),
        "mesa-vulkan-drivers and vulkan-validationlayers are not both installed");
    return launcher
        .env("VK_ICD_FILENAMES", driver.orElseThrow())
        .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");
  }

  /** Stages the project into {@code shipped/}, and returns how to run it, saving below the root. */
  Launcher staged(String platform) throws Exception {
    Path out = root.resolve("shipped");
    Launcher.plinth("--root", root, "--project", project(), "stage", "--platform", platform)
        .run("--out", out)
        .expect(0);
    return Launcher.plinthIn(out, "run")
        .env("DISPLAY", "")
        .env("HOME", root)
        .env("XDG_CONFIG_HOME", root);
  }

  BufferedImage picture(Running game) throws Exception {
    Path png = root.resolve("shot.png");
    game.ask("game:screenshot '" + png + "'");
    return ImageIO.read(png.toFile());
  }

  void drop(String platform) throws IOException {
    copy(Checkout.installation().resolve(jarOf(platform)), root.resolve(jarOf(platform)));
  }

  void remove(String platform) throws IOException {
    Files.delete(root.resolve(jarOf(platform)));
  }

  Launcher run() {
    return Launcher.plinth("--root", root, "--project", project(), "run")
        .env("DISPLAY", "")
        .env("WAYLAND_DISPLAY", "")
        .env("SDL_VIDEO_DRIVER", "x11")
        .env("SDL_AUDIO_DRIVER", "none");
  }

  static JsonObject stats(Running game) throws Exception {
    return JsonParser.parseString(game.ask("game:stats --json")).getAsJsonObject();
  }

  static JsonObject state(Running game) throws Exception {
    return JsonParser.parseString(game.ask("game:state")).getAsJsonObject();
  }

  /** Waits until a message has appeared so many times on standard error. */
  static void awaitMessage(Running game, String message, int times) throws Exception {
    eventually(
        message + " is said " + times + " times",
        () -> count(game.err(), message) >= times || !game.process().isAlive());
    if (count(game.err(), message) < times) {
      throw new AssertionError("The host ended:\n" + game.err());
    }
  }

  static void awaitFrames(Running game, int more) throws Exception {
    long goal = stats(game).get("frames").getAsLong() + more;
    eventually("the game goes on", () -> stats(game).get("frames").getAsLong() >= goal);
  }

  static long count(String text, String part) {
    return text.lines().filter(line -> line.contains(part)).count();
  }

  private static String jarOf(String platform) {
    return "Platforms/plinth-platform-" + platform.toLowerCase(Locale.ROOT) + ".jar";
  }

  private static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    Path part = Files.copy(from, to.resolveSibling(to.getFileName() + ".part"));
    Files.move(part, to, StandardCopyOption.ATOMIC_MOVE);
  }
}
