package dev.plinth.it.game;

import static dev.plinth.testing.Eventually.untilAsserted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a running host holds after a full collection, seen from outside it. Serial numbers are left
 * out of the names, so that a replacement reads the same as what it replaced.
 *
 * @param loaders each with the first class that it defined
 */
record Footprint(List<String> loaders, List<String> threads, List<String> descriptors) {
  private static final Pattern LOADER = Pattern.compile("\\+-- (.*)(?:[\\s|]*Classes: (\\S+))?");

  /** Gogo and the JIT add a worker whenever theirs are busy, and end it once it has been idle. */
  private static final Pattern POOLED = Pattern.compile("session-.*|CN CompilerThre");

  /** Waits until the loaders of everything that was replaced are gone. */
  static Footprint of(Running host) throws Exception {
    return untilAsserted(
        () -> {
          Footprint now = measure(host);
          assertThat(now.loaders).as("class loaders").doesNotHaveDuplicates();
          return now;
        });
  }

  /** Waits until the host holds nothing beyond this footprint, or fails and names what is new. */
  Footprint awaitReturn(Running host) throws Exception {
    return untilAsserted(
        () -> {
          Footprint now = measure(host);
          assertThat(added(loaders, now.loaders)).as("new class loaders").isEmpty();
          assertThat(added(threads, now.threads)).as("new threads").isEmpty();
          assertThat(added(descriptors, now.descriptors)).as("new descriptors").isEmpty();
          return now;
        });
  }

  static Footprint measure(Running host) throws Exception {
    jcmd(host, "GC.run");
    List<String> loaders =
        LOADER
            .matcher(jcmd(host, "VM.classloaders show-classes=true fold=false"))
            .results()
            .map(found -> found.group(1).replaceAll(" \\p{XDigit}+\"", "\"") + " " + found.group(2))
            .toList();
    List<String> threads = list(host, "task", task -> Files.readString(task.resolve("comm")));
    threads.removeIf(POOLED.asMatchPredicate());
    return new Footprint(
        loaders, threads, list(host, "fd", fd -> Files.readSymbolicLink(fd).toString()));
  }

  static String jcmd(Running host, String command) throws Exception {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin/jcmd");
    return Launcher.of(jcmd, host.process().pid()).run(command).expect(0).out();
  }

  String counts() {
    return "%d loaders, %d threads, %d descriptors"
        .formatted(loaders.size(), threads.size(), descriptors.size());
  }

  private static List<String> added(List<String> before, List<String> now) {
    List<String> added = new ArrayList<>(now);
    before.forEach(added::remove);
    return added;
  }

  private interface Naming {
    String of(Path entry) throws IOException;
  }

  private static List<String> list(Running host, String folder, Naming naming) throws IOException {
    List<String> names = new ArrayList<>();
    for (Path entry : Folders.list(Path.of("/proc/" + host.process().pid(), folder))) {
      try {
        names.add(naming.of(entry).strip().replaceAll("\\d+", "N"));
      } catch (IOException _) {
        // It ended, or was closed, after the listing.
      }
    }
    return names;
  }
}
