package dev.plinth.staging.audit;

import dev.plinth.internal.assets.AssetStrings;
import dev.plinth.internal.assets.SearchData;
import dev.plinth.internal.assets.StringFinder;
import dev.plinth.internal.terms.Spellings;
import dev.plinth.internal.terms.Vocabulary;
import dev.plinth.staging.audit.Finding.Where;
import dev.plinth.staging.search.ContentReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a PNG, a PDF or an Unreal asset: its bytes, then what its compressed parts inflate to. Of
 * an asset that the editor saved, it knows the strings too.
 */
final class PartlyPacked {
  private static final Pattern NUMBERED = Pattern.compile(".+[ _-]\\d+");

  private final Inspection inspection;
  private final Ledger ledger;

  /** What an asset's name table has of a term such as {@code Falcon 9}. */
  private final List<String> stems;

  PartlyPacked(Inspection inspection, Ledger ledger, Vocabulary vocabulary) {
    this.inspection = inspection;
    this.ledger = ledger;
    stems =
        vocabulary.owners().keySet().stream()
            .filter(NUMBERED.asMatchPredicate())
            .flatMap(term -> Spellings.of(term.replaceFirst("[ _-]+\\d+$", "")).stream())
            .toList();
  }

  /**
   * Reads the content that a reader has begun, and gives the format that its end has. Without a
   * file, its start is all of it.
   */
  Format finish(
      ContentReader reader,
      ByteBuffer start,
      InputStream in,
      @Nullable Path file,
      ContentPath place,
      Budget budget)
      throws IOException {
    if (file == null || reader.holdsAll()) {
      return read(ByteBuffer.allocate(start.limit()).put(start).flip(), reader, in, place, budget);
    }
    try (Arena arena = Arena.ofConfined();
        FileChannel channel = FileChannel.open(file)) {
      ByteBuffer whole = channel.map(MapMode.READ_ONLY, 0, channel.size(), arena).asByteBuffer();
      return read(whole, reader, in, place, budget);
    }
  }

  private Format read(
      ByteBuffer whole, ContentReader reader, InputStream in, ContentPath place, Budget budget)
      throws IOException {
    Optional<AssetStrings> asset = AssetStrings.of(whole);
    if (asset.isPresent()) {
      AssetStrings strings = asset.get();
      reader.finish(in, strings::around, inspection.listener(Where.CONTENT, place, strings::part));
    } else {
      reader.finish(in, inspection.listener(Where.CONTENT, place));
    }
    ledger.bytes.add(reader.length());
    if (asset.isPresent()) {
      disguised(asset.get(), reader, place);
    }
    try (EmbeddedStreams streams = new EmbeddedStreams(whole)) {
      Meter metered = new Meter(streams, (count, _) -> budget.spendBytes(count));
      inspection.raw(metered, Where.CONTENT, place.inflated());
      ledger.opaque.add(
          streams.foundAny() || (asset.isPresent() && !asset.get().hasBulk()) ? 0 : 1);
    }
    return Format.byEnd(whole);
  }

  /** Searches the text that an asset's bytes do not spell. */
  private void disguised(AssetStrings asset, ContentReader reader, ContentPath place)
      throws IOException {
    for (SearchData data : asset.searchData()) {
      ContentReader.Listener listener =
          inspection.listener(Where.CONTENT, place, _ -> "its search data");
      byte[] words = data.decode();
      InputStream in = new ByteArrayInputStream(words);
      reader.begin(in);
      reader.finish(
          in,
          new StringFinder(ByteBuffer.wrap(words))::find,
          (match, _, at) -> listener.mention(match, 0, data.offsetOf(at)));
    }
    if (stems.stream().anyMatch(asset::hasNameEndingIn)) {
      asset.eachValue(
          (text, part, offset) -> {
            ContentReader.Listener listener = inspection.listener(Where.CONTENT, place, _ -> part);
            reader.text(
                "",
                text,
                (match, _, _) -> {
                  if (NUMBERED.matcher(match.term()).matches()) {
                    listener.mention(match, 0, offset);
                  }
                });
          });
    }
  }
}
