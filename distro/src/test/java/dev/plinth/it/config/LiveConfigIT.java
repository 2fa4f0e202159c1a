package dev.plinth.it.config;

import static dev.plinth.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.config.Config;
import dev.plinth.config.ConfigChange;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigView;
import dev.plinth.host.Host;
import dev.plinth.paths.AtomicFile;
import dev.plinth.platform.PlatformName;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Config through the API of a running host. */
class LiveConfigIT {
  private static final PlatformName TOY = PlatformName.of("Toy");
  private static final ConfigQuery QUERY = ConfigQuery.of("Game", TOY);

  private final BlockingQueue<ConfigChange> changes = new LinkedBlockingQueue<>();
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path root) {
    work = new Workspace(root);
  }

  private ConfigChange next() throws InterruptedException {
    return Objects.requireNonNull(changes.poll(30, TimeUnit.SECONDS), "no change was reported");
  }

  @ParameterizedTest
  @ValueSource(strings = {"4.23", "4.27", "5.x"})
  void aChainOfThreeYieldsTheArticlesStack(String table) throws IOException {
    work.file(
        "Engine/Config/B/DataDrivenPlatformInfo.ini", "[DataDrivenPlatformInfo]", "IniParent=A");
    work.file(
        "Engine/Config/C/DataDrivenPlatformInfo.ini", "[DataDrivenPlatformInfo]", "IniParent=B");
    List<String> stack =
        List.of(
            "Engine/Config/BaseEngine.ini",
            "Engine/Config/A/BaseAEngine.ini",
            "Engine/Config/B/BaseBEngine.ini",
            "Engine/Config/C/BaseCEngine.ini",
            "Game/Config/DefaultEngine.ini",
            "Engine/Config/A/AEngine.ini",
            "Engine/Config/B/BEngine.ini",
            "Engine/Config/C/CEngine.ini",
            "Game/Config/A/AEngine.ini",
            "Game/Config/B/BEngine.ini",
            "Game/Config/C/CEngine.ini");
    for (String file : stack) {
      work.file(file, "[S]", "+Stack=" + file);
    }
    assertThat(
            work.run("config get Engine S Stack --all --platform c --layers", table)
                .expect(0)
                .out()
                .lines())
        .containsExactlyElementsOf(stack);
  }

  @Test
  void aBundlesConfigComesAndGoesWithIt() throws Exception {
    work.file("Game/Config/DefaultGame.ini", "[S]", "K=shared", "Same=1");
    Files.createDirectories(work.root().resolve("Platforms"));
    try (Host host = work.host().start()) {
      Config config = host.engine().service(Config.class);
      config.listen(QUERY, changes::add);
      Path jar =
          BundleJar.platform("Toy")
              .file("config/basetoygame.ini", "[S]\nK=base\nSame=0\nOwn=1")
              .file("Config/ToyGame.ini", "[S]\nK=toy")
              .writeTo(work.root().resolve("Platforms/toy.jar"));

      ConfigChange arrived = next();
      assertThat(arrived.keys())
          .containsExactly(new ConfigKey("S", "K"), new ConfigKey("S", "Own"));
      assertThat(arrived.view().values("S", "K").getFirst().origin())
          .isEqualTo(jar + "!/Config/ToyGame.ini:2");
      assertThat(config.view(QUERY)).isSameAs(arrived.view());

      Files.delete(jar);
      assertThat(next().view().differences(arrived.before())).isEmpty();
      assertThat(arrived.view().text("S", "K")).contains("toy");
      host.deployments().rescan();
      assertThatThrownBy(() -> config.view(QUERY)).hasMessageContaining("platform-absent");
    }
  }

  @Test
  void savedFilesAreFollowedInFoldersThatAppearOrAreReplaced() throws Exception {
    try (Host host = work.host().start()) {
      host.engine().service(Config.class).listen(QUERY, changes::add);
      work.file("Game/Config/Toy/ToyGame.ini", "[S]", "K=1");
      assertThat(next().view().text("S", "K")).contains("1");

      work.file("next/Toy/ToyGame.ini", "[S]", "K=2");
      Files.move(work.project().resolve("Config"), work.root().resolve("old"));
      Files.move(work.root().resolve("next"), work.project().resolve("Config"));
      eventually("the new folder is read", () -> next().view().text("S", "K", "").equals("2"));

      work.file("Game/Config/Toy/ToyGame.ini", "[S]", "K=3");
      assertThat(next().touches("s", "k")).isTrue();
    }
  }

  @Test
  void anUnreadableFileLeavesTheLastGoodViewAndAFailingListenerHarmsNoOther() throws Exception {
    work.file("Game/Config/DefaultGame.ini", "[S]", "K=1");
    List<String> console = new CopyOnWriteArrayList<>();
    try (Host host = work.host().start()) {
      host.engine().logs().redirectConsole(console::add);
      Config config = host.engine().service(Config.class);
      config.listen(
          ConfigQuery.of("Game"),
          _ -> {
            throw new IllegalStateException("on purpose");
          });
      config.listen(ConfigQuery.of("Game"), changes::add);
      AtomicFile.write(
          work.project().resolve("Config/DefaultGame.ini"), "[S]\nK=2".getBytes(UTF_16LE));
      eventually("it is reported", () -> console.toString().contains("file-encoding"));
      assertThat(config.view(ConfigQuery.of("Game")).text("S", "K")).contains("1");
      work.file("Game/Config/DefaultGame.ini", "[S]", "K=3");
      eventually("the mended file is read", () -> next().view().text("S", "K", "").equals("3"));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aReaderNeverSeesHalfOfAReplacedBundle(boolean following) throws Exception {
    work.file("Game/Config/Toy/ToyGame.ini");
    AtomicBoolean done = new AtomicBoolean();
    try (Host host = work.host().follow(false).start();
        ExecutorService pool = Executors.newSingleThreadExecutor()) {
      Config config = host.engine().service(Config.class);
      if (following) {
        config.follow();
      }
      Future<?> reader =
          pool.submit(
              () -> {
                while (!done.get()) {
                  ConfigView view = config.view(QUERY);
                  assertThat(view.text("S", "First")).isEqualTo(view.text("S", "Second"));
                }
              });
      try {
        for (int i = 1; i <= 25; i++) {
          BundleJar.platform("Toy")
              .version(i + ".0.0")
              .file("Config/BaseToyGame.ini", "[S]\nFirst=" + i)
              .file("Config/ToyGame.ini", "[S]\nSecond=" + i)
              .writeTo(work.root().resolve("Platforms/toy.jar"));
          host.deployments().rescan();
          assertThat(config.view(QUERY).integer("S", "First", 0)).isEqualTo(i);
        }
      } finally {
        done.set(true);
      }
      reader.get();
    }
  }

  @Test
  void aDroppedFolderIsReadOnceAndNotAtAllOnceRejected() throws IOException {
    work.file("Platforms/Toy/Config/DataDrivenPlatformInfo.ini", "[DataDrivenPlatformInfo]")
        .file("Platforms/Toy/Config/ToyGame.ini")
        .file("Config/Toy/ToyGame.ini");
    try (Host host = work.host().project(work.root()).follow(false).start()) {
      Config config = host.engine().service(Config.class);
      assertThat(work.files(config.view(QUERY)))
          .containsExactly("Platforms/Toy/Config/ToyGame.ini", "Config/Toy/ToyGame.ini");
    }
    work.file("Platforms/Toy/Config/DataDrivenPlatformInfo.ini", "[Misspelt]");
    try (Host host = work.host().project(work.root()).follow(false).start()) {
      Outcome files = Workspace.run(host, "config files Game --read --platform Toy");
      assertThat(files.out()).doesNotContain("Platforms");
      assertThat(files.err()).contains("config-platform-inactive");
    }
  }

  @Test
  void closingTheHostWaitsForAReloadThatIsUnderWay() throws Exception {
    AtomicBoolean ended = new AtomicBoolean();
    try (Host host = work.host().start()) {
      host.engine()
          .service(Config.class)
          .listen(
              QUERY,
              change -> {
                changes.add(change);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(400));
                ended.set(true);
              });
      work.file("Game/Config/Toy/ToyGame.ini", "[S]", "K=1");
      next();
    }
    assertThat(ended).isTrue();
  }
}
