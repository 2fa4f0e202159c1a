package dev.plinth.it.staging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each slip that a user can make on the command line or in a project gets its own code. */
class DiagnosticsIT {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          log-absent | 2 | log level LogNone Log ||
          path-name | 2 | paths projekt ||
          config-layer | 2 | config set Game S K 1 --layer Nope ||
          config-custom | 2 | config get Game S K --custom-config a/b ||
          config-matrix-empty | 0 | config matrix ||
          config-type-unread | 1 | config get Gaem S K ||
          config-unreadable | 2 | config get Game S K | Config/DefaultGame.ini/a |
          config-more-findings | 0 | config get Game S K | Config/DefaultGame.ini | [S]~K=1 ;a~K=2 ;a~K=3 ;a~K=4 ;a~K=5 ;a~K=6 ;a~K=7 ;a~K=8 ;a~K=9 ;a~K=10 ;a~K=11 ;a
          target-absent | 2 | modules --platform Open --target Nope ||
          module-absent | 2 | modules --platform Open --defines Nope ||
          plugin-extension | 2 | modules --platform Open | Plugins/A/A.uplugin | {bIsPluginExtension:true}
          platform-not-dropped | 2 | platform remove Desk | ../root/Engine/Config/Desk/DataDrivenPlatformInfo.ini | [DataDrivenPlatformInfo]
          confidential-misspelt | 1 | platform diag | Platforms/Kite/Config/DataDrivenPlatformInfo.ini | [DataDrivenPlatformInfo]~bIsConfidental=true
          audit-no-repository | 2 | audit --staged --confidential Kite TOP ||
          stage-no-game | 0 | stage --platform Open --out TOP/out ||
          stage-unaudited | 0 | stage --platform Open --out TOP/out ||
          stage-config-type | 0 | stage --platform Open --out TOP/out | Config/DefaultMine.ini |
          stage-target | 2 | stage --platform Open --out TOP/out | Config/DefaultModules.ini | [Target Game]~+SupportedPlatforms=Other
          output-path | 2 | stage --platform Open --out TOP/out | Config/DefaultGame.ini | [Staging]~+RemapDirectories=(From="Config",To="Content//Again")
          """)
  void aSlipHasItsCode(
      String code, int status, String command, String file, String text, @TempDir Path top)
      throws IOException {
    Studio studio = new Studio(top);
    studio.drop("open.jar", BundleJar.platform("Open"));
    if (file != null) {
      studio.write(file, Objects.toString(text, "").replace('~', '\n'));
    }
    Outcome outcome =
        studio.run((Object[]) command.replace("TOP", top.toString()).split(" ", -1)).expect(status);
    assertThat(outcome.out() + outcome.err()).contains("[" + code + "]");
  }

  @Test
  void findingsHaveTheirCodesInSarif(@TempDir Path top) throws IOException {
    Studio studio = new Studio(top);
    studio.write("NoRedist/a.txt", "Kite");
    studio
        .run("audit", studio.project, "--confidential", "Kite", "--sarif", top.resolve("a.sarif"))
        .expect(1);
    assertThat(top.resolve("a.sarif")).content().contains("\"audit-leak\"", "\"audit-restricted\"");
  }

  @Test
  void aBrokenMachineOrInstallationIsNamed(@TempDir Path top) throws Exception {
    Studio studio = new Studio(top);
    Files.createDirectories(top.resolve("run/plinth-" + System.getProperty("user.name")));
    assertThat(
            studio
                .launcher()
                .env("PLINTH_RUN_DIR", top.resolve("run"))
                .run("paths")
                .expect(2)
                .err())
        .contains("[run-folder-unsafe]");
    assertThat(
            studio
                .launcher()
                .env("PLINTH_JAVA_OPTS", "-Dplinth.home=" + top)
                .run("paths")
                .expect(2)
                .err())
        .contains("[installation-broken]");
    studio.write("Config/DefaultGame.ini", "[S]\n" + "+K=v\n".repeat(8_000_000));
    assertThat(
            studio
                .launcher()
                .env("PLINTH_JAVA_OPTS", "-Xmx32m")
                .run("config", "get", "Game", "S", "K")
                .expect(2)
                .err())
        .contains("[out-of-memory]");
  }
}
