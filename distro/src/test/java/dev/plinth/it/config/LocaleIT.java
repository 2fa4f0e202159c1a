package dev.plinth.it.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bytes are made by the shell, so that this JVM's own locale plays no part. */
class LocaleIT {
  private static final String CAFE = "Caf\\303\\251";

  @TempDir Path project;

  private Launcher sh(String locale, String line) {
    return Launcher.of(
        "sh",
        "-c",
        "unset LANG LC_ALL LC_CTYPE; export " + locale + "; " + line,
        Checkout.installation().resolve("bin/plinth"),
        project);
  }

  private Outcome set(String locale, String bytes) throws Exception {
    return sh(locale, "\"$0\" --project \"$1\" config set Game S K \"$(printf '" + bytes + "')\"")
        .run();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "LANG=xx_YY.UTF-8",
        "LC_ALL=xx_YY.utf8",
        "LANG=xx_YY",
        "LANG=C",
        "LANG=C.UTF-8 LC_TIME=xx_YY.UTF-8"
      })
  void anAccentSurvivesALocaleThatIsNotInstalled(String locale) throws Exception {
    set(locale, CAFE).expect(0);
    assertThat(Files.readString(project.resolve("Config/DefaultGame.ini")))
        .isEqualTo("[S]\nK=Caf\u00e9\n");
  }

  @Test
  void bytesThatDoNotDecodeAreRefusedOnTheCommandLineAndInTheShell() throws Exception {
    assertThat(set("LANG=C.UTF-8", "Caf\\351").expect(2).err()).contains("argument-encoding");
    assertThat(
            sh("LANG=C.UTF-8", "printf 'config:set Game S K Caf\\351\\n' | \"$0\" --project \"$1\"")
                .run()
                .expect(2)
                .err())
        .contains("argument-encoding");
    assertThat(project.resolve("Config")).doesNotExist();
  }

  @Test
  void theUsersLanguageStillReachesTheJvm() throws Exception {
    assertThat(
            sh("LANG=de_AT.UTF-8 PLINTH_JAVA_OPTS=-XshowSettings:properties", "\"$0\" --version")
                .run()
                .err())
        .contains("user.language = de", "user.country = AT");
  }
}
