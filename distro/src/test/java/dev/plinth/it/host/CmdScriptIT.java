package dev.plinth.it.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Starts the JVM as plinth.cmd does. The C locale stands in for a code page that lacks a letter.
 */
class CmdScriptIT {

  @TempDir Path project;

  private Launcher started(String arguments) {
    return Launcher.of(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-XX:TieredStopAtLevel=1",
            "-Dplinth.cmd=true",
            "-jar",
            Checkout.installation().resolve("lib/plinth-launcher.jar"))
        .env("LC_ALL", "C")
        .env("PLINTH_ARGUMENTS", "--project \"" + project + "\" " + arguments);
  }

  @Test
  void whatIsRedirectedIsUtf8() throws Exception {
    Files.writeString(
        Files.createDirectory(project.resolve("Config")).resolve("DefaultGame.ini"),
        "[My Game]\nCity=Łódź\n");

    assertThat(started("config get Game \"My Game\" City --json").run().expect(0).out())
        .contains("Łódź");
    assertThat(started("shell").pipe("echo 東京\nconfig:東京\n"))
        .satisfies(
            shell -> {
              assertThat(shell.out()).contains("東京");
              assertThat(shell.err()).contains("東京");
            });
  }
}
