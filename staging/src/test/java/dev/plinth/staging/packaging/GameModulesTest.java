package dev.plinth.staging.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.PlinthException;
import dev.plinth.staging.output.Content;
import dev.plinth.testing.BundleJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameModulesTest {
  @TempDir Path scratch;

  @Test
  void followsCodeImportsStringsServicesAndInnerJars() throws IOException {
    BundleJar inner =
        new BundleJar()
            .code(
                """
                package a;
                public class A {
                  Object client = java.net.http.HttpClient.newHttpClient();
                  String byName = "java.util.logging.Logger";
                  String local = "%,d".formatted(1000);
                }
                """);
    BundleJar game =
        BundleJar.bundle("game")
            .imports("javax.script", "javax.naming;resolution:=optional")
            .file("META-INF/services/java.sql.Driver", "a.A")
            .file("libs/inner.jar", inner.bytes());

    assertThat(modules(game, "jdk.httpserver"))
        .containsExactly(
            "java.base",
            "java.logging",
            "java.net.http",
            "java.scripting",
            "java.sql",
            "jdk.charsets",
            "jdk.httpserver",
            "jdk.localedata");
  }

  @Test
  void aFileThatOnlyLooksLikeCodeBringsNothing() throws IOException {
    BundleJar game = BundleJar.bundle("game").file("a.jar", "text").file("B.class", "text");

    assertThat(modules(game)).containsExactly("java.base", "jdk.charsets");
  }

  @Test
  void refusesAnUnknownModuleAndCodeForALaterJava() {
    assertThatThrownBy(() -> modules(BundleJar.bundle("game"), "java.sequel"))
        .hasMessageContaining("no module java.sequel");
    byte[] later = {(byte) 0xca, (byte) 0xfe, (byte) 0xba, (byte) 0xbe, 0, 0, 0, 44 + 80};
    assertThatThrownBy(() -> modules(BundleJar.bundle("game").file("a/A.class", later)))
        .hasMessageContaining("game.jar!/a/A.class needs Java 80");
  }

  @Test
  void ctrlCIsNotBlamedOnTheJdk() throws IOException {
    Jdk jdk = Jdk.running();
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(jdk::modules).isNotInstanceOf(PlinthException.class);
    } finally {
      Thread.interrupted();
    }
  }

  private Set<String> modules(BundleJar game, String... asked) throws IOException {
    return GameModules.of(
        Map.of("Game/Binaries/game.jar", Content.of(game.bytes(), false)),
        List.of(asked),
        Jdk.running(),
        scratch);
  }
}
