package dev.plinth.staging.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Policy;
import dev.plinth.testing.AssetDraft;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Packing;
import dev.plinth.testing.PakDraft;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsTest {
  private final Policy policy =
      new Discovery()
          .with(
              List.of(
                  new PlatformSource(
                      new PlatformInfo(
                          PlatformName.of("Toy"),
                          new Section(
                              "",
                              "",
                              Map.of(
                                  "bIsConfidential",
                                  List.of("true"),
                                  "AdditionalRestrictedFolders",
                                  List.of("Falcon 9"))),
                          List.of()),
                      PlatformSource.Standing.DESCRIBED,
                      "")))
          .secrets()
          .policy(Optional.empty(), false);
  private final AssetDraft draft = new AssetDraft();
  private final AssetDraft.Export sign =
      draft.export(new AssetDraft.Import("/Script/Engine.Actor"), "Sign");

  @TempDir Path top;

  @Test
  void saysWhoseStringHoldsATerm() throws Exception {
    sign.properties.put("Tag", new AssetDraft.Name("ToyName"));
    sign.properties.put("Title", new AssetDraft.Text("\u5730\u56FE ToyText"));
    sign.properties.put(
        "Style", new AssetDraft.Struct("Look", Map.of("Tips", List.of("a", "ToyTip"))));
    sign.data.raw(new byte[300_000]).raw(latin("ToyBytes "));
    byte[] asset = draft.toArray();
    List<String> all =
        List.of(
            "ToyBytes in Sign",
            "ToyName in its name table",
            "ToyText in Sign.Title",
            "ToyTip in Sign.Style.Tips[1]");
    assertThat(found(asset)).isEqualTo(all);
    assertThat(found(new PakDraft(11).file("a.uasset", Packing.ZLIB, asset).bytes()))
        .isEqualTo(all);
    assertThat(audit(asset).findings().getLast().problem().cause())
        .isEqualTo("byte " + text(asset).indexOf("ToyTip") + " (Sign.Style.Tips[1]) holds ToyTip");
  }

  @Test
  void lengthsHashesAndHalvesOfCharactersSpellNothing() throws Exception {
    // A line's end is also the number 10, and here ten characters follow it up to the second "Toy".
    sign.properties.put("Counted", "the author\nToyota Toys");
    sign.properties.put("Even", "stoy \u00E9");
    sign.data.u8(1).string("stoy \u00E9").string("stoy \u00E9").u8(1).string("stoy \u00E9");
    sign.properties.put("Chinese", new String(latin("a Toy b "), UTF_16LE));
    sign.properties.put("Hashed", new AssetDraft.Name("Plain"));
    byte[] asset = latin(text(draft.toArray()).replaceFirst("(?s)Plain\0....", "Plain\0Toy\0"));
    assertThat(found(asset)).isEmpty();
    assertThat(audit(asset).opaque()).isZero();
    // Without the magic number they are only bytes, and mislead.
    asset[0] = 0;
    assertThat(found(asset)).containsExactly("Toy in ", "Toys in ", "toy in ");
  }

  @Test
  void aNameIsFoundWithTheNumberThatIsStoredApartFromIt() throws Exception {
    AssetDraft.Out name = draft.out().name("Falcon");
    sign.properties.put("Rocket", new AssetDraft.Name("Falcon"));
    String asset = text(draft.toArray());
    int at =
        asset.lastIndexOf("\0" + text(name.toArray()) + text(draft.out().name("None").toArray()));
    byte[] numbered = latin(asset);
    assertThat(found(numbered)).isEmpty();
    numbered[at + 5] = 10;
    assertThat(found(numbered)).containsExactly("Falcon_9 in Sign.Rocket");
  }

  @Test
  void searchDataIsDecodedAndSpellsNothingAsItIsStored() throws Exception {
    StringBuilder stored = new StringBuilder();
    byte[] words =
        draft
            .out()
            .string("ToyHidden")
            .string(" Snx \u00E9")
            .raw(latin("\u001FSnx\u001F"))
            .toArray();
    for (byte each : draft.out().i32(3, words.length).raw(words).toArray()) {
      stored.append((char) ((each & 0xFF) + 1));
    }
    assertThat(stored).contains(" Toy ");
    // In the names it lies in the header, as a real asset's tags do.
    String tag = text(draft.out().string("FiBData").string(stored + "{ToyJson}").toArray());
    sign.properties.put("Tag", new AssetDraft.Name("#".repeat(tag.length())));
    byte[] asset = latin(text(draft.toArray()).replace("#".repeat(tag.length()), tag));
    assertThat(found(asset))
        .containsExactly("ToyHidden in its search data", "ToyJson in its name table");
  }

  @Test
  void bulkDataIsStillSearchedAndInflated() throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(draft.toArray());
    file.writeBytes(latin(" ToyBulk " + "\0".repeat(1000)));
    assertThat(audit(file.toByteArray()).opaque()).isOne();
    try (DeflaterOutputStream packed = new DeflaterOutputStream(file)) {
      packed.write(latin("ToyPacked" + " ".repeat(999)));
    }
    assertThat(found(file.toByteArray())).containsExactly("ToyBulk in ", "ToyPacked in ");
  }

  @Test
  void damageToAnAssetHidesNoString() throws Exception {
    sign.properties.put("Title", "for the ToyText today");
    byte[] whole = draft.toArray();
    int tables = text(whole).indexOf("for the") - 4;
    Random random = new Random(5);
    for (int round = 0; round < 150; round++) {
      byte[] asset = whole.clone();
      int at = random.nextInt(tables);
      Arrays.fill(asset, at, at + 1 + random.nextInt(4), (byte) (random.nextInt(5) * 64 - 1));
      Report report = audit(asset);
      assertThat(report.findings()).as("at " + at).hasSize(1);
      assertThat(report.gaps()).isEmpty();
    }
  }

  @Test
  void theRealAssetsHaveOneMentionOfAConsole() throws Exception {
    Report report = Audits.of(Checkout.corpus("assets"));
    assertThat(report.findings())
        .map(found -> found.problem().cause())
        .containsExactly("byte 487221 (TextBlock_89.Text) holds Xbox");
  }

  private List<String> found(byte[] content) throws Exception {
    return audit(content).findings().stream()
        .map(found -> found.identifier() + " in " + found.part())
        .toList();
  }

  private Report audit(byte[] content) throws Exception {
    Files.write(top.resolve("a"), content);
    try (Audit audit = new Audit(policy, PublicFileList.NONE, Audits.scratch(), Audits.silent())) {
      return audit.of(List.of(AuditedTree.inside(top)), false);
    }
  }

  private static byte[] latin(String text) {
    return text.getBytes(ISO_8859_1);
  }

  private static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }
}
