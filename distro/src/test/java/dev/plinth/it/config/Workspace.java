package dev.plinth.it.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.config.ConfigView;
import dev.plinth.host.Host;
import dev.plinth.paths.AtomicFile;
import dev.plinth.paths.UserFolders;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A root with a project in it, and a home of its own. */
record Workspace(Path root) {
  Workspace file(String path, String... lines) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    // In one step, or a host that follows the file may see it empty and report two changes.
    AtomicFile.write(root.resolve(path), (String.join("\n", lines) + "\n").getBytes(UTF_8));
    return this;
  }

  Path project() throws IOException {
    return Files.createDirectories(root.resolve("Game"));
  }

  Host.Builder host() throws IOException {
    return Host.builder()
        .root(root)
        .project(project())
        .property(UserFolders.HOME, root.resolve("home").toString());
  }

  /** Runs one command on a host of its own. The words are separated by spaces. */
  Outcome run(String words, Object... more) throws IOException {
    try (Host host = host().follow(false).start()) {
      return run(host, words, more);
    }
  }

  static Outcome run(Host host, String words, Object... more) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    List<String> arguments =
        Stream.concat(Stream.of(words.split(" ", -1)), Stream.of(more).map(Object::toString))
            .toList();
    int status = host.execute(arguments, new PrintWriter(out, true), new PrintWriter(err, true));
    return new Outcome(status, out.toString(), err.toString());
  }

  /** The files of a view, relative to the root. */
  List<String> files(ConfigView view) {
    return view.files().stream()
        .map(file -> file.path().substring(root.toString().length() + 1))
        .toList();
  }
}
