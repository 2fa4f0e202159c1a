package dev.plinth.internal.assets;

import dev.plinth.PlinthException;
import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells a search of an editor asset's bytes which of them are text, and whose. An object is parsed
 * only when it is asked about. For one thread.
 */
public final class AssetStrings {
  /** Receives a name or a value, the part that has it, and the offset of that object. */
  public interface Visitor {
    void value(String text, String part, long offset);
  }

  /** What follows the objects of an asset without bulk data is far less. */
  private static final int TRAILER = 256;

  private static final int LONGEST_PLACED = 16 << 10;
  private static final StoredString NO_TEXT = new StoredString(0, 0, 0);

  private final Asset asset;
  private final int size;
  private final Summary summary;
  private final StringFinder strings;
  private final List<SearchData> searchData;
  private final TreeMap<Long, Export> objects = new TreeMap<>();

  /** Where the characters of each name start and end, in turn. */
  private final int[] names;

  private final int namesEnd;
  private @Nullable Export parsed;
  private Map<String, String> values = Map.of();

  private AssetStrings(ByteBuffer file) {
    size = file.limit();
    asset = Asset.of((offset, length) -> copy(file, (int) offset, length), size);
    summary = Summary.read(new Bytes(copy(file, 0, Math.min(size, 8192))).from(4));
    strings = new StringFinder(file);
    searchData = SearchData.in(file, summary.headerSize(), strings);
    asset.exports().forEach(export -> objects.put(export.offset(), export));
    names = new int[2 * summary.names().count()];
    int at = summary.names().offset();
    for (int i = 0; i < names.length; i += 2) {
      int length = file.getInt(at);
      names[i] = at + 4;
      names[i + 1] = names[i] + (length < 0 ? -2 * length : length);
      at = names[i + 1] + (summary.versions().ue4() >= 504 ? 4 : 0);
    }
    namesEnd = at;
  }

  /** Empty for any other file: also for an asset that is cooked, damaged or of another version. */
  public static Optional<AssetStrings> of(ByteBuffer file) {
    try {
      return Asset.starts(copy(file, 0, Math.min(4, file.limit())))
          ? Optional.of(new AssetStrings(file.duplicate().order(ByteOrder.LITTLE_ENDIAN)))
          : Optional.empty();
    } catch (PlinthException | Malformed e) {
      return Optional.empty();
    }
  }

  /** The string that holds a range of bytes, or empty if nothing is known of them. */
  public Optional<StoredString> around(long offset, int length) {
    for (SearchData data : searchData) {
      if (data.extent.holds(offset, length)) {
        return Optional.of(NO_TEXT);
      }
    }
    StoredString string = strings.around((int) offset, length);
    if (string == null && isInNameTable(offset) && isInNameTable(offset + length - 1)) {
      // Between the names lie only their lengths and hashes.
      int edge = Arrays.binarySearch(names, (int) offset);
      int next = edge >= 0 ? edge + 1 : -edge - 1;
      return next % 2 == 0 ? Optional.of(NO_TEXT) : Optional.empty();
    }
    return Optional.ofNullable(string);
  }

  /** Words for where a byte is, such as {@code Title.Text}; or empty. */
  public String part(long offset) {
    Map.Entry<Long, Export> before = objects.floorEntry(offset);
    if (offset < summary.headerSize()) {
      return isInNameTable(offset) ? "its name table" : "its header";
    } else if (before == null || offset >= before.getKey() + before.getValue().size()) {
      return "";
    }
    Export export = before.getValue();
    if (!export.equals(parsed)) {
      parsed = export;
      values = ObjectValues.of(asset, export);
    }
    StoredString string = strings.around((int) offset, 1);
    // A long string would be copied once for each term in it.
    return string == null || string.to() - string.from() > LONGEST_PLACED
        ? export.name()
        : values.getOrDefault(strings.text(string), export.name());
  }

  public List<SearchData> searchData() {
    return searchData;
  }

  /** Whether data follows its objects, as a texture's pixels do. */
  public boolean hasBulk() {
    Map.Entry<Long, Export> last = objects.lastEntry();
    return size - (last == null ? summary.headerSize() : last.getKey() + last.getValue().size())
        > TRAILER;
  }

  /** Letter case is ignored. */
  public boolean hasNameEndingIn(String stem) {
    int length = stem.length();
    return asset.names().stream()
        .anyMatch(name -> name.regionMatches(true, name.length() - length, stem, 0, length));
  }

  /**
   * Parses every object. Only so does a name such as {@code Falcon_9} show whole, since its number
   * is stored apart from its letters.
   */
  public void eachValue(Visitor visitor) {
    for (Export export : asset.exports()) {
      visitor.value(export.name(), export.name(), export.offset());
      ObjectValues.of(asset, export)
          .forEach((text, part) -> visitor.value(text, part, export.offset()));
    }
  }

  private boolean isInNameTable(long offset) {
    return offset >= summary.names().offset() && offset < namesEnd;
  }

  private static byte[] copy(ByteBuffer file, int offset, int length) {
    byte[] bytes = new byte[length];
    file.get(offset, bytes);
    return bytes;
  }
}
