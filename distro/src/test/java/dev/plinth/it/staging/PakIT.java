package dev.plinth.it.staging;

import static dev.plinth.testing.Packing.OODLE;
import static dev.plinth.testing.Packing.ZLIB;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.PakDraft;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PakIT {
  private Studio studio;

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
  }

  @Test
  void aPakNeedsNoOptionAndEachReportCountsWhatWasNotRead() throws Exception {
    Path pak =
        new PakDraft(11)
            .file("Game/Icons_XboxOne.uasset", OODLE, "1234567")
            .file("Game/Config/DefaultGame.ini", ZLIB, "Target=PS5")
            .writeTo(studio.top.resolve("Game.pak"));
    Path sarif = studio.top.resolve("audit.sarif");
    Outcome text = studio.run("audit", pak, "--list", "--sarif", sarif).expect(2);
    assertThat(text.out())
        .containsPattern("7 +80 +Oodle +unsupported +\\S+Game.pak!/Game/Icons_\\*\\*\\*.uasset")
        .contains("Game.pak!/Game/Config/DefaultGame.ini:1: Target=***")
        .doesNotContain("Xbox", "PS5");
    assertThat(text.err()).contains("with 2 found; unread in containers: 80 bytes, 1 entry.");
    assertThat(sarif).content().contains("Oodle: 1 of 2 entries (80 bytes) unread");

    List<JsonElement> rows =
        JsonParser.parseString(studio.run("audit", pak, "--json").out()).getAsJsonArray().asList();
    JsonObject unread = rows.getLast().getAsJsonObject();
    assertThat(rows).hasSize(3);
    assertThat(unread.keySet()).containsAll(rows.getFirst().getAsJsonObject().keySet());
    assertThat(List.of(unread.get("where"), unread.get("entries"), unread.get("bytes")))
        .hasToString("[\"unread\", 1, 80]");
  }

  @Test
  void aCredentialInAPakStopsAnExport() throws Exception {
    new PakDraft(11)
        .file("Game/Config/DefaultEngine.ini", ZLIB, "[Online]\nClientSecret=h7Kq92LmX0pZ4r\n")
        .writeTo(studio.write("Build/Old.pak"));
    Outcome outcome = studio.run("export", "--out", studio.top.resolve("public")).expect(1);
    assertThat(outcome.out() + outcome.err())
        .contains("Old.pak!/Game/Config/DefaultEngine.ini:2")
        .doesNotContain("h7Kq92LmX0pZ4r");
  }

  /** The word is one of the sample's own, in the file that the paks call {@code test.txt}. */
  @Test
  void eachRealPakGivesItsFourFilesAndTheTermOrNoVerdict() throws Exception {
    Path packs = Checkout.corpus("assets").resolve("repak/repak/tests/packs");
    Outcome outcome =
        studio
            .launcher()
            .in(packs)
            .run("audit", ".", "--confidential", "Lorem", "--list", "--json");
    JsonObject all = JsonParser.parseString(outcome.expect(2).out()).getAsJsonObject();
    Map<String, List<String>> entries = byPak(all, "entries", "state");
    Map<String, List<String>> findings = byPak(all, "findings", "where");
    assertThat(findings).hasSize(48);
    findings.forEach(
        (pak, places) -> {
          if (pak.contains("encrypt")) {
            assertThat(places).as(pak).contains(" unread");
            assertThat(entries.getOrDefault(pak, List.of()))
                .hasSize(pak.contains("encryptindex") ? 0 : 4);
          } else {
            assertThat(places).as(pak).containsExactly("test.txt content");
            assertThat(entries.get(pak))
                .containsExactly(
                    "directory/nested.txt read",
                    "test.png read",
                    "test.txt read",
                    "zeros.bin read");
          }
        });
    assertThat(studio.run("audit", packs.resolve("pack_v11_compress.pak")).expect(0).err())
        .contains("clean");
  }

  /** Only what was inflated shows the word: a zlib entry is noise to a search of the bytes. */
  @Test
  void aTermInARealCompressedEntryIsFoundUnlessItIsOodle() throws Exception {
    Path fixtures = Checkout.corpus("assets").resolve("CUE4Parse/CUE4Parse.Tests/Fixtures/UE5_8");
    for (String kind : List.of("LegacyPak", "IoStore")) {
      Path zlib = fixtures.resolve(kind + "/Tagged/Zlib");
      studio.run("audit", zlib).expect(0);
      assertThat(studio.run("audit", zlib, "--confidential", "WorldSettings").expect(1).out())
          .contains("!/CUE4ParseFixtures/Content/Fixtures/Maps/Empty.umap: byte ");
      studio.run("audit", zlib.resolveSibling("Oodle")).expect(2);
      studio.run("audit", zlib.resolveSibling("OodleEncrypted")).expect(2);
    }
  }

  private static Map<String, List<String>> byPak(JsonObject all, String list, String key) {
    return all.getAsJsonArray(list).asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(row -> row.get("file").getAsString() + " " + row.get(key).getAsString())
        .collect(
            Collectors.groupingBy(
                row -> row.substring(0, row.indexOf(".pak")),
                Collectors.mapping(
                    row -> row.replaceFirst(".*\\.pak(!/mount/point/root/)?", ""),
                    Collectors.toList())));
  }
}
