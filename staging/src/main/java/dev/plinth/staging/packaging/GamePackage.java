package dev.plinth.staging.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.internal.media.GameParts;
import dev.plinth.paths.Directories;
import dev.plinth.platform.Platform;
import dev.plinth.staging.Progress;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.output.FileSelection;
import dev.plinth.staging.output.Manifest;
import dev.plinth.staging.stage.GameFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A staged game and the runtime that goes with it. */
public final class GamePackage {
  /** The index of the licences, in a stage as in an installation. */
  public static final String LICENCES = "share/licenses/README.md";

  /** What that index says of a runtime. */
  public static final String RUNTIME_LICENCE =
      "\n`runtime/` is a Java runtime. `runtime/release` names its maker and its source, and"
          + " `runtime/legal/` holds the licences of each of its modules.\n";

  /** The JVM's own start-up cache, on which a game's is built. */
  private static final String BASE_CACHE = Linker.FOLDER + "lib/server/classes.jsa";

  private static final Pattern OWN_LICENCE =
      Pattern.compile("(?i)(LICEN[CS]E|COPYING|NOTICE|EULA)(\\.(txt|md))?");

  /** All the files of the archive, and the modules that its runtime has. */
  public record Linked(FileSelection selection, List<String> modules) {}

  private final String name;
  private final Path home;
  private final boolean mayCache;
  private final GameFiles game;
  private final PackageTarget target;
  private final SortedMap<String, Content> files;
  private final Linker linker;

  /**
   * @param host as for {@link Linker#of}
   * @throws PlinthException if no runtime for the game's platform can be made of these JDKs
   */
  public GamePackage(
      Directories directories, Platform platform, GameFiles game, Jdk jdk, Optional<Jdk> host)
      throws IOException {
    if (game.selection().warnings().stream()
        .anyMatch(said -> said.code().equals("stage-no-game"))) {
      throw new PlinthException(
          "package-no-game", "there is nothing for a player to run", "build the game first");
    }
    if (!GameParts.missingFrom(platform).isEmpty()) {
      throw GameParts.refusal(platform);
    }
    name = PortableNames.of(directories.projectName());
    home = directories.home();
    // A start-up cache holds the platform's classes, and lies outside its folder.
    mayCache = !platform.isConfidential();
    this.game = game;
    target = new PackageTarget(game.lineage(), jdk);
    target.requireFit();
    files = target.arrange(game.selection().files(), name);
    for (Path file : Folders.list(directories.project())) {
      // Without a project that folder is the root, whose licence is not the game's.
      if (directories.hasProject()
          && OWN_LICENCE.matcher(Folders.name(file)).matches()
          && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        files.put(Folders.name(file), Content.of(file));
      }
    }
    if (jdk.usesCmd()) {
      // The game saves in a folder of its own name.
      PortableNames.requireFitForCmd(List.of(directories.projectName()));
      PortableNames.requireFitForCmd(files.keySet());
    }
    linker = Linker.of(jdk, host);
  }

  /** That of the archive. */
  public String fileName() {
    return "%s-%s-%s.%s"
        .formatted(
            name,
            target.lineage().getFirst().name(),
            target.jdk().architecture(),
            target.archive().extension);
  }

  /** As {@link Linker#untrimmed}. */
  public Optional<Problem> untrimmed() {
    return linker.untrimmed();
  }

  /** Makes the runtime in a folder that the caller deletes once the files are copied. */
  public Linked link(Path work, Path scratch) throws IOException, InterruptedException {
    Set<String> modules = GameModules.of(files, game.javaModules(), target.jdk(), scratch);
    SortedMap<String, Content> runtime = linker.link(modules, work);
    FileSelection selection = new FileSelection();
    String licences = text(files, LICENCES) + RUNTIME_LICENCE;
    files.forEach(
        (path, content) ->
            selection.add(
                path,
                path.equals(LICENCES) ? Content.of(licences.getBytes(UTF_8), false) : content));
    runtime.forEach(selection::add);
    if (mayCache && !target.jdk().usesCmd() && runtime.containsKey(BASE_CACHE)) {
      selection.add("lib/cache.sh", Content.of(home.resolve("lib/cache.sh")));
      selection.add("lib/build.id", Content.of((buildId() + "\n").getBytes(UTF_8), false));
    }
    return new Linked(
        selection,
        text(runtime, Linker.FOLDER + "release")
            .lines()
            .filter(line -> line.startsWith("MODULES="))
            .flatMap(line -> Stream.of(line.split("[=\" ]+")).skip(1))
            .sorted()
            .toList());
  }

  /** Packs the folder into which the files were written. */
  public void pack(Linked linked, Path draft, Path archive, Progress progress) throws IOException {
    Set<String> executable = new HashSet<>();
    for (Map.Entry<String, Content> file : linked.selection.files().entrySet()) {
      if (file.getValue().isExecutable()) {
        executable.add(file.getKey());
      }
    }
    target.archive().write(draft, name, executable::contains, archive, progress::step);
  }

  /** The JVM knows a cached jar by its size and time, and every package has the same times. */
  private String buildId() throws IOException {
    StringBuilder hashes = new StringBuilder();
    for (Map.Entry<String, Content> file : files.entrySet()) {
      if (file.getKey().matches("lib/[^/]+\\.jar")) {
        try (InputStream in = file.getValue().open()) {
          hashes.append(Manifest.hash(in.readAllBytes()));
        }
      }
    }
    return Manifest.hash(hashes.toString().getBytes(UTF_8));
  }

  private static String text(Map<String, Content> files, String path) throws IOException {
    try (InputStream in = Objects.requireNonNull(files.get(path)).open()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
