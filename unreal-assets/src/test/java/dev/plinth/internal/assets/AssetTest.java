package dev.plinth.internal.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.plinth.PlinthException;
import dev.plinth.testing.AssetDraft;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AssetTest {
  private static byte[] sample() {
    AssetDraft draft = new AssetDraft();
    AssetDraft.Export door =
        draft.export(new AssetDraft.Import("/Script/Engine.DataAsset"), "Door");
    door.properties.put("Label", "Tür 扉");
    door.properties.put("Odd", new AssetDraft.Binary("Mystery", draft.out().i32(-1, 7, 9)));
    door.properties.put(
        "Keys",
        List.of(
            new AssetDraft.Struct("Key", Map.of("Words", new AssetDraft.Text("Open"))),
            new AssetDraft.Struct("Key", Map.of("bSpare", true))));
    door.properties.put("Sound", new AssetDraft.Import("/Game/Sounds/Creak.Creak"));
    door.properties.put("Hinge", door.add("/Script/Engine.Object", "Hinge"));
    door.properties.put(
        "Place", new AssetDraft.Binary("Vector", draft.out().value(1f).value(2.5f).value(-3f)));
    return draft.toArray();
  }

  private static String codeOf(byte[] file) {
    return assertThrows(PlinthException.class, () -> Asset.of(file)).problem().code();
  }

  private static byte[] with(byte[] file, int offset, int value) {
    return ByteBuffer.wrap(file.clone())
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(offset, value)
        .array();
  }

  @Test
  void anUnknownValueLosesOnlyItself() {
    Asset asset = Asset.of(sample());
    Value door = asset.read(asset.exports().getFirst()).properties();
    assertThat(door.get("Odd"))
        .isInstanceOfSatisfying(
            Value.Unknown.class, odd -> assertThat(odd.type() + odd.size()).isEqualTo("Mystery12"));
    assertThat(door.get("Label").text()).isEqualTo("Tür 扉");
    assertThat(door.get("Keys").items())
        .extracting(key -> key.get("Words").text() + key.get("bSpare").text())
        .containsExactly("Open", "True");
    assertThat(door.get("Sound").text()).isEqualTo("/Game/Sounds/Creak.Creak");
    assertThat(door.get("Hinge").text()).isEqualTo("/Self.Door:Hinge");
    assertThat(door.get("Place").members().values())
        .extracting(Value::text)
        .containsExactly("1.0", "2.5", "-3.0");
  }

  @Test
  void whatIsNoEditorAssetSaysWhatItIs() {
    assertThat(
            codeOf(
                "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 9\n"
                    .getBytes(UTF_8)))
        .isEqualTo("asset-lfs-pointer");
    assertThat(codeOf("a text".getBytes(UTF_8))).isEqualTo("asset-format");
    assertThat(codeOf(with(sample(), 12, 0))).isEqualTo("asset-cooked");
    assertThat(codeOf(with(sample(), 77, 0x80000000))).isEqualTo("asset-cooked");
    assertThat(codeOf(with(sample(), 12, 450))).isEqualTo("asset-version");
    assertThat(codeOf(with(sample(), 4, -10))).isEqualTo("asset-version");
    assertThat(codeOf(with(sample(), 81, Integer.MAX_VALUE))).isEqualTo("asset-damaged");
  }

  @Test
  void aFileThatIsCutAnywhereSaysSo() {
    byte[] whole = sample();
    for (int size = 0; size < whole.length; size++) {
      assertThat(codeOf(Arrays.copyOf(whole, size))).as("at %d", size).isEqualTo("asset-cut");
    }
  }
}
