package dev.plinth.internal.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.ini.IniText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What git itself says that it ignores. For one thread. */
public final class GitIgnored {
  private final Path scratch;
  private final Set<Path> ignored = new HashSet<>();
  private final Set<Path> asked = new HashSet<>();

  /** Asks the repository that holds a folder, if one does. */
  public GitIgnored(Path folder, Path scratch) throws IOException {
    this.scratch = scratch;
    Optional<Path> top = GitRepository.workTreeAround(folder);
    if (top.isPresent()) {
      ask(top.get().resolve(".git"), top.get(), folder.toRealPath());
    }
    enter(folder.toRealPath());
  }

  /**
   * Whether a real path is ignored. What was added to git by force is not. Each folder above it
   * must have been tested.
   */
  public boolean test(Path path) throws IOException {
    boolean out =
        Stream.iterate(path, Objects::nonNull, Path::getParent).anyMatch(ignored::contains);
    if (!out && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      enter(path);
    }
    return out;
  }

  /** Those of some real paths, which need not exist, that the rules of a work tree would ignore. */
  public static Set<Path> byRules(Path top, List<Path> paths, Path scratch) throws IOException {
    String input = paths.stream().map(path -> path + "\0").collect(Collectors.joining());
    return GitProgram.inWorkTree(top, scratch)
        .run(input, "--no-literal-pathspecs", "check-ignore", "--no-index", "--stdin", "-z")
        .stream()
        .map(top::resolve)
        .collect(Collectors.toSet());
  }

  /**
   * A repository inside another has rules of its own, and a folder outside any still has its {@code
   * .gitignore}.
   */
  private void enter(Path folder) throws IOException {
    Path rules = folder.resolve(".gitignore");
    if (Files.isRegularFile(rules) && !IniText.read(rules).charset().equals(UTF_8)) {
      throw new PlinthException(
          new Problem(
              "file-encoding",
              rules.toString(),
              1,
              "it is UTF-16, in which git finds no rule",
              "save it as UTF-8"));
    }
    if (asked.contains(folder)) {
      return;
    }
    if (Files.exists(folder.resolve(".git"))) {
      ask(folder.resolve(".git"), folder, folder);
    } else if (Files.exists(rules) && asked.stream().noneMatch(folder::startsWith)) {
      Path empty = Files.createTempDirectory(scratch, "git");
      new GitProgram(empty, Optional.empty(), scratch)
          .run("", "init", "--quiet", "--bare", "--template=");
      ask(empty, folder, folder);
    }
  }

  private void ask(Path git, Path top, Path below) throws IOException {
    asked.add(top);
    for (String path :
        new GitProgram(git, Optional.of(top), scratch)
            .run(
                "",
                "ls-files",
                "--others",
                "--ignored",
                "--exclude-standard",
                "--directory",
                "-z",
                "--",
                below.toString())) {
      ignored.add(top.resolve(path));
    }
  }
}
