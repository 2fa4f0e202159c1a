package dev.plinth.staging.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.search.Slashed;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a runtime of a JDK: a trimmed one if a jlink can read that JDK, and otherwise a copy. */
public final class Linker {
  /** Where a package has its runtime. The scripts look there. */
  public static final String FOLDER = "runtime/";

  private static final List<String> PARTS = List.of("bin", "conf", "legal", "lib", "release");

  /**
   * Sources, symbols, passwords, start-up caches for other options than the default ones, and the
   * tools that need a whole JDK.
   */
  private static final Pattern NEVER_USED =
      Pattern.compile(
          "lib/src\\.zip|.*\\.(pdb|map|lib|diz|debuginfo|password)|.*/classes_\\w+\\.jsa"
              + "|bin/(jlink|jpackage)(\\.exe)?");

  private static final Pattern TOOLS =
      Pattern.compile("lib/ct\\.sym|bin/(?!javaw?(\\.exe)?$)[^/.]+(\\.exe)?");

  private final Jdk jdk;
  private final @Nullable Path jlink;

  private Linker(Jdk jdk, @Nullable Path jlink) {
    this.jdk = jdk;
    this.jlink = jlink;
  }

  /**
   * Finds the jlink that can read a JDK.
   *
   * @param host a JDK for this machine that lends its jlink, in place of the running one
   * @throws PlinthException if that one cannot
   */
  public static Linker of(Jdk jdk, Optional<Jdk> host) throws IOException {
    if (host.isEmpty() && jdk.runsHere() && jdk.jlink().isPresent() && jdk.isLinkable()) {
      return new Linker(jdk, jdk.jlink().get());
    }
    Jdk lender = host.isPresent() ? host.get() : Jdk.running();
    boolean lends = lender.runsHere() && lender.feature() == jdk.feature();
    Optional<Path> jlink = lender.jlink().filter(_ -> lends);
    if (host.isPresent() && jlink.isEmpty()) {
      throw lender.unfit(
          "it is %s%s, and %s needs a jlink %d that runs here"
              .formatted(
                  lender.summary(), lends ? " without jlink" : "", jdk.summary(), jdk.feature()),
          "give --host-jdk a JDK " + jdk.feature() + " for this machine");
    }
    return new Linker(jdk, jlink.filter(_ -> jdk.jmods().isPresent()).orElse(null));
  }

  /** Why the runtime will have all the JDK's modules, if it will. */
  public Optional<Problem> untrimmed() {
    if (jlink != null) {
      return Optional.empty();
    }
    String cause = "it is a runtime without jlink";
    String mend = "name a JDK with --jdk";
    if (jdk.jmods().isPresent()) {
      cause = "only a jlink " + jdk.feature() + " can trim it";
      mend = "name a JDK " + jdk.feature() + " for this machine with --host-jdk";
    } else if (jdk.jlink().isPresent()) {
      cause = "it has no jmods/ to trim it from";
      mend = "unpack its maker's JMODs into its jmods/";
    }
    return Optional.of(
        new Problem(
            "package-untrimmed",
            jdk.home().toString(),
            0,
            cause + ", and the package gets all its modules",
            "for a smaller archive, " + mend));
  }

  /**
   * The files of a runtime with some modules, by their paths in a package.
   *
   * @param work a free name, where they stay until the caller deletes them
   */
  public SortedMap<String, Content> link(Collection<String> modules, Path work)
      throws IOException, InterruptedException {
    Path image = jlink == null ? jdk.home() : trim(jlink, modules, work);
    boolean tools = modules.contains("jdk.compiler");
    SortedMap<String, Content> files = new TreeMap<>();
    for (Path part : PARTS.stream().map(image::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> all = Files.walk(part, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : all.filter(Files::isRegularFile).toList()) {
          String path = Slashed.of(image.relativize(file));
          if (!NEVER_USED.matcher(path).matches() && (tools || !TOOLS.matcher(path).matches())) {
            files.put(FOLDER + path, Content.of(file));
          }
        }
      }
    }
    return files;
  }

  private Path trim(Path program, Collection<String> modules, Path work)
      throws IOException, InterruptedException {
    Path image = Files.createDirectories(work).resolve("image");
    List<String> command = new ArrayList<>();
    command.add(program.toString());
    command.addAll(List.of("-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"));
    jdk.jmods().ifPresent(folder -> command.add("--module-path=" + folder));
    // No --compress: the archive packs it better, it starts faster, and the audit can read it.
    command.addAll(List.of("--strip-java-debug-attributes", "--no-header-files", "--no-man-pages"));
    command.addAll(
        List.of("--add-modules", String.join(",", modules), "--output", image.toString()));
    run(command, work);

    // jlink keeps only the version and the modules, and forgets whose build this is, and for what.
    List<String> release = new ArrayList<>(jdk.origin());
    Files.readAllLines(image.resolve("release"), ISO_8859_1).stream()
        .filter(line -> line.startsWith("MODULES="))
        .forEach(release::add);
    Files.writeString(image.resolve("release"), String.join("\n", release) + "\n", ISO_8859_1);
    if (jdk.runsHere()) {
      // The JVM's own start-up cache. With a fixed heap its bytes are the same on every machine.
      String java = image.resolve("bin/java").toString();
      run(List.of(java, "-Xshare:dump", "-XX:+UseG1GC", "-Xms128m", "-Xmx128m"), work);
    }
    return image;
  }

  private static void run(List<String> command, Path work)
      throws IOException, InterruptedException {
    Path log = work.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "CLASSPATH"));
    Process process = builder.start();
    try {
      if (process.waitFor() != 0) {
        String said = new String(Files.readAllBytes(log), Charset.defaultCharset());
        throw new PlinthException(
            "package-link",
            command.getFirst() + " failed: " + String.join("; ", said.lines().limit(3).toList()),
            "use whole and unchanged JDKs, of one version");
      }
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }
}
