package dev.plinth.internal.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The words that "Find in Blueprints" keeps of an asset. They are in a string each of whose
 * characters is a byte plus one, so they hide from a search and spell other words by chance.
 */
public final class SearchData {
  private static final String KEY = "\b\0\0\0FiBData\0";

  /** A version and a size come first. */
  private static final int HEAD = 8;

  final StoredString extent;
  private final ByteBuffer file;

  private SearchData(ByteBuffer file, StoredString extent) {
    this.file = file;
    this.extent = extent;
  }

  /** Those among the tags of an asset's header. The buffer is little-endian. */
  static List<SearchData> in(ByteBuffer file, int headerSize, StringFinder strings) {
    List<SearchData> found = new ArrayList<>();
    byte[] header = new byte[headerSize];
    file.get(0, header);
    String text = new String(header, ISO_8859_1);
    for (int at = text.indexOf(KEY); at >= 0; at = text.indexOf(KEY, at + 1)) {
      int value = at + KEY.length() + 4;
      StoredString string = strings.around(value, HEAD);
      if (string != null && string.from() == value && string.holds(value, HEAD * string.width())) {
        int width = string.width();
        long size = 0;
        for (int i = HEAD - 1; i >= 4; i--) {
          size = size << 8 | ((file.get(value + i * width) - 1) & 0xFF);
        }
        // The rest of the string is plain JSON, which refers to these words by number.
        long end = value + (HEAD + size) * width;
        if (end <= string.to()) {
          found.add(new SearchData(file, new StoredString(value, end, width)));
        }
      }
    }
    return found;
  }

  /** The words, each as a stored string. */
  public byte[] decode() {
    int width = extent.width();
    byte[] stored = new byte[(int) (extent.to() - extent.from())];
    file.get((int) extent.from(), stored);
    byte[] bytes = new byte[stored.length / width];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (stored[i * width] - 1);
    }
    return bytes;
  }

  /** Where a decoded byte lies in the file. */
  public long offsetOf(long index) {
    return extent.from() + index * extent.width();
  }
}
