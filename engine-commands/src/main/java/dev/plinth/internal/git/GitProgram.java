package dev.plinth.internal.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.internal.RetryingFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs the installed git on one repository. Only commands that read are used, and the settings by
 * which those could start another program are overridden, so a repository's config runs nothing.
 */
final class GitProgram {
  /** They would point git at another repository, as they do inside a hook. */
  private static final List<String> LOCAL =
      List.of(
          "GIT_DIR",
          "GIT_WORK_TREE",
          "GIT_COMMON_DIR",
          "GIT_INDEX_FILE",
          "GIT_OBJECT_DIRECTORY",
          "GIT_ALTERNATE_OBJECT_DIRECTORIES",
          "GIT_NAMESPACE",
          "GIT_PREFIX");

  private final Path program = find();
  private final Path folder;
  private final List<String> options;
  private final Map<String, String> environment = new HashMap<>();
  private final Path scratch;

  /**
   * @param git the git folder, or a file that points to it
   * @param workTree absent where only objects are read
   */
  GitProgram(Path git, Optional<Path> workTree, Path scratch) {
    this.scratch = scratch;
    folder = workTree.orElse(scratch);
    options =
        new ArrayList<>(
            List.of(
                "--no-pager",
                "--no-replace-objects",
                "--no-optional-locks",
                "--literal-pathspecs",
                "-c",
                "core.fsmonitor=",
                "-c",
                "core.hooksPath=" + scratch.resolve("none"),
                "--git-dir=" + git.toAbsolutePath()));
    workTree.ifPresent(top -> options.add("--work-tree=" + top));
    // A partial clone would fetch what it lacks, with whatever program its config names.
    environment.putAll(
        Map.of(
            "GIT_ALLOW_PROTOCOL",
            "none",
            "GIT_NO_LAZY_FETCH",
            "1",
            "GIT_GRAFT_FILE",
            scratch.resolve("none").toString(),
            "LC_ALL",
            "C"));
  }

  /** For the work tree with this top. */
  static GitProgram inWorkTree(Path top, Path scratch) {
    return new GitProgram(top.resolve(".git"), Optional.of(top), scratch);
  }

  /** Uses the index that git names to a hook, if it does. */
  GitProgram withHooksIndex() {
    Optional.ofNullable(System.getenv("GIT_INDEX_FILE"))
        .ifPresent(index -> environment.put("GIT_INDEX_FILE", index));
    return this;
  }

  /** What a command prints, cut at each NUL or else at each line's end. */
  List<String> run(String input, String... arguments) throws IOException {
    Path in = Files.writeString(Files.createTempFile(scratch, "git", null), input);
    Path errors = Files.createTempFile(scratch, "git", null);
    Process process =
        builder(arguments).redirectInput(in.toFile()).redirectError(errors.toFile()).start();
    try (InputStream out = process.getInputStream()) {
      String text = new String(out.readAllBytes(), UTF_8);
      // This one command says "none" by its exit status.
      int status = process.onExit().join().exitValue();
      if (status != 0 && !(status == 1 && List.of(arguments).contains("check-ignore"))) {
        throw new IOException(
            "git says: "
                + new String(Files.readAllBytes(errors), UTF_8)
                    .strip()
                    .lines()
                    .reduce("", (_, last) -> last));
      }
      return List.of(arguments).contains("-z")
          ? Stream.of(text.split("\0", -1)).limit(text.chars().filter(c -> c == 0).count()).toList()
          : text.lines().toList();
    } finally {
      process.destroyForcibly().onExit().join();
      RetryingFiles.delete(in);
      RetryingFiles.delete(errors);
    }
  }

  /** Starts a command that goes on answering. */
  Process start(String... arguments) throws IOException {
    return builder(arguments).redirectError(Redirect.DISCARD).start();
  }

  private ProcessBuilder builder(String... arguments) {
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(options);
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().removeAll(LOCAL);
    builder.environment().putAll(environment);
    return builder;
  }

  /** Left to itself, one system would first try a program in the working directory. */
  private static Path find() {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .flatMap(
            folder ->
                Stream.of(new File(folder, "git"), new File(folder, "git.exe"))
                    .filter(_ -> new File(folder).isAbsolute()))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .findFirst()
        .orElseThrow(
            () ->
                new PlinthException(
                    "git-absent",
                    "git must say what a repository holds and ignores, and is not on the PATH",
                    "install it"));
  }
}
