package dev.plinth.it.fuzz;

import dev.plinth.PlinthException;
import dev.plinth.internal.assets.Asset;
import dev.plinth.internal.assets.AssetStrings;
import dev.plinth.internal.assets.Export;
import dev.plinth.testing.AssetDraft;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Any bytes are an asset or are refused, both for a review and for the audit. */
final class Assets implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    AssetDraft draft = new AssetDraft();
    AssetDraft.Export door =
        draft.export(new AssetDraft.Import("/Script/Engine.DataAsset"), "Door");
    door.properties.put("Label", "T\u00fcr \u6249");
    door.properties.put(
        "Keys",
        List.of(new AssetDraft.Struct("Key", Map.of("Words", new AssetDraft.Text("Open")))));
    door.properties.put("Hinge", door.add("/Script/Engine.Object", "Hinge"));
    door.properties.put(
        "Place", new AssetDraft.Binary("Vector", draft.out().value(1f).value(2f).value(3f)));
    door.properties.put(
        "Names",
        new AssetDraft.Pairs(
            "NameProperty",
            "TextProperty",
            draft.out().i32(0, 1).name("A").value(new AssetDraft.Text("a"))));
    return List.of(draft.toArray());
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    try {
      AssetStrings.of(ByteBuffer.wrap(input)).ifPresent(strings -> search(strings, input.length));
    } catch (PlinthException e) {
      throw new AssertionError(
          "The audit reads a damaged asset as bytes, and expects no refusal", e);
    }
    Asset asset = Asset.of(input);
    asset.imports();
    for (Export export : asset.exports()) {
      asset.classPath(export);
      asset.read(export).properties();
    }
    return true;
  }

  private static void search(AssetStrings strings, int size) {
    strings.eachValue((_, _, _) -> {});
    strings.searchData();
    strings.hasBulk();
    for (int at = 0; at < size - 4; at += 97) {
      strings.around(at, 4);
      strings.part(at);
    }
  }
}
