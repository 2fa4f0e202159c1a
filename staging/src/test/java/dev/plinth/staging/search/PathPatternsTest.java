package dev.plinth.staging.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Git;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathPatternsTest {
  @TempDir Path top;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "docs/",
        "*.md",
        "/a",
        "a/*.md",
        "**/b/",
        "a/**",
        "a/**/c.md",
        "?.md",
        "[a-c].md",
        "[!a].md",
        "a+b",
        "\\#x",
        "*.md\n!c.md"
      })
  void agreesWithGit(String rules) throws Exception {
    List<String> paths =
        List.of(
            "docs/x",
            "x/docs/y",
            "x/y/docs",
            "a/c.md",
            "a/b/c.md",
            "x/a/d.md",
            "a.md",
            "a+b",
            "#x",
            "b/a");
    Git git = Git.init(top);
    Files.writeString(top.resolve(".gitignore"), rules);
    List<String> ignored =
        git.launcher()
            .pipe(String.join("\n", paths), "check-ignore", "--stdin")
            .out()
            .lines()
            .toList();
    assertThat(paths)
        .filteredOn(new PathPatterns(rules.lines().toList(), false)::matches)
        .isEqualTo(ignored)
        .isNotEmpty();
  }
}
