package dev.plinth.it.porting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows a page as its reader would. A {@code sh} block is run, each line of a {@code text} block
 * must be in the output of the one before, and a block after "to `path`:" is written to that path.
 * One after "before `mark` in `path`:" is put there. Gradle's is not run. A {@code sh} block must
 * succeed, unless it ends in "# exits 1". In a {@code text} block, an ellipsis stands for anything.
 */
record Tutorial(Path home, Path folder, String javaHome) {
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?s)(?:(?:to|before\\s+`(?<mark>[^`]+)` in)\\s+`(?<path>[^`]+)`:\\s+)?```(?<language>\\w+)\n(?<body>.*?)```");

  /** Returns the number of blocks. */
  int follow(String page) throws Exception {
    String output = "";
    int blocks = 0;
    for (Matcher block = BLOCK.matcher(page); block.find(); blocks++) {
      String body = block.group("body");
      if (block.group("path") != null) {
        Path file = folder.resolve(block.group("path"));
        String mark = block.group("mark");
        Files.writeString(
            file, mark == null ? body : Files.readString(file).replace(mark, body + mark));
      } else if (block.group("language").equals("sh")) {
        Outcome outcome =
            Launcher.of("sh", "-e", "-c", body)
                .in(folder)
                .env(
                    "PATH",
                    home.resolve("bin") + ":" + System.getenv("PATH") + ":" + javaHome + "/bin")
                .env("XDG_CONFIG_HOME", folder.resolve("settings"))
                .env("PLINTH_HOME", home)
                .env("PLINTH_NO_CACHE", "1")
                .env("PLINTH_CACHE_DIR", cache())
                .env("PLINTH_SHADER_CACHE", folder.resolve("shader-cache"))
                .env("JAVA_HOME", javaHome)
                .env("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .env("DISPLAY", "")
                .run();
        outcome.expect(body.endsWith("# exits 1\n") ? 1 : 0);
        output = (outcome.err() + outcome.out()).replaceAll(" +", " ");
      } else if (!block.group("language").equals("kotlin")) {
        assertThat(block.group("language")).isEqualTo("text");
        for (String line : body.replaceAll(" +", " ").lines().toList()) {
          assertThat(output).containsPattern(Pattern.quote(line).replace("\u2026", "\\E.*\\Q"));
        }
      }
    }
    return blocks;
  }

  /** The build's own installation has a start-up cache already. Any other starts with nothing. */
  private Path cache() {
    return (home.equals(Checkout.installation()) ? home.getParent() : folder).resolve("cache");
  }
}
