package dev.plinth.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CmdArgumentsTest {

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          set   "two words"  Łódź東京 -> set|two words|Łódź東京
          a "" b -> a||b
          --out="My Game"\\Staged -> --out=My Game\\Staged
          \\\\server\\share\\ x -> \\\\server\\share\\|x
          "C:\\My Game\\\\" x -> C:\\My Game\\|x
          (Name=\\"a\\") x -> (Name="a")|x
          a\\\\\\"b c -> a\\"b|c
          "say ""hi"" now" x -> say "hi" now|x
          "never closed -> never closed
          """)
  void splitsAsTheCRuntimeDoes(String line, String words) {
    assertThat(CmdArguments.of(line)).containsExactly(words.split("\\|", -1));
  }

  @Test
  void aWildcardOutsideQuotesStandsForTheFilesThatItMatches(@TempDir Path folder)
      throws IOException {
    Path sky = Files.createFile(folder.resolve("Sky[1].FRAG"));
    Files.createFile(folder.resolve("Sky.vert"));
    String start = folder + "/";
    String quoted = '"' + folder.toString() + '"' + "/";

    assertThat(CmdArguments.of(quoted + "*[?].frag " + quoted + "\"*.frag\" " + quoted + "*.none"))
        .containsExactly(sky.toString(), start + "*.frag", start + "*.none");
  }
}
