package dev.plinth.staging.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.internal.assets.StoredString;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/** Searches content of any size through one window. It serves one thread, one content at a time. */
public final class ContentReader {
  /** Receives each mention. The line counts from 1, and is 0 in a binary. */
  public interface Listener {
    void mention(TermMatch match, long line, long offset);
  }

  /** What a content's format says of its bytes. */
  public interface Layout {
    /** The string that a range of bytes lies in, or empty if nothing is known of them. */
    Optional<StoredString> around(long offset, int length);
  }

  private static final int WINDOW = 256 << 10;

  /** Room for the longest term and its context, in any encoding. Even, to keep UTF-16 aligned. */
  private static final int MARGIN = 2048;

  private final TermSearch search;
  private final byte[] window = new byte[WINDOW + TermSearch.SLACK];
  private int filled;
  private long base;
  private boolean binary;

  public ContentReader(TermSearch search) {
    this.search = search;
  }

  /** Reads the start of a content, and lends it until this reader is next used. */
  public ByteBuffer begin(InputStream in) throws IOException {
    filled = in.readNBytes(window, 0, WINDOW);
    return ByteBuffer.wrap(window, 0, filled);
  }

  /** Whether the start that was read is all of the content. */
  public boolean holdsAll() {
    return filled < WINDOW;
  }

  /** Searches the content that was begun, and lends its last bytes. */
  public ByteBuffer finish(InputStream in, Listener listener) throws IOException {
    return finish(in, (_, _) -> Optional.empty(), listener);
  }

  /** The same, but letters in a known string are judged by that string alone. */
  public ByteBuffer finish(InputStream in, Layout layout, Listener listener) throws IOException {
    Lines lines = new Lines(window, filled);
    Predicate<TermMatch> meant = match -> isMeant(match, layout, lines.isBinary());
    base = 0;
    binary = lines.isBinary();
    int at = 0;
    while (true) {
      boolean last = filled < WINDOW;
      int limit = last ? filled : filled - MARGIN;
      // Padding, like most of a bomb, is one byte over and over, and holds no word.
      if (!last && Arrays.equals(window, 0, WINDOW - 1, window, 1, WINDOW)) {
        at = Math.max(at, limit);
      }
      while ((at = search.nextStart(window, at, limit)) < limit) {
        TermMatch found = search.longest(window, at, filled, meant);
        if (found != null && found.encoding == Encoding.UTF_16BE && at % 2 != 0) {
          // Little-endian text reads as big-endian one byte early, but only its ASCII part does.
          TermMatch aligned = search.longest(window, at + 1, filled, meant);
          at += aligned == null ? 0 : 1;
          found = aligned == null ? found : aligned;
        }
        if (found != null) {
          listener.mention(found, lines.at(at), base + at);
        }
        at += found == null ? 1 : found.length();
      }
      if (last) {
        return ByteBuffer.wrap(window, 0, filled);
      }
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("the audit was stopped");
      }
      int dropped = limit - MARGIN;
      lines.slide(limit, dropped);
      System.arraycopy(window, dropped, window, 0, 2 * MARGIN);
      filled = 2 * MARGIN + in.readNBytes(window, 2 * MARGIN, dropped);
      base += dropped;
      at -= dropped;
    }
  }

  private boolean isMeant(TermMatch match, Layout layout, boolean inBinary) {
    long start = base + match.from;
    // Little-endian text reads as big-endian one byte early.
    int early = match.encoding == Encoding.UTF_16BE ? 1 : 0;
    StoredString string = layout.around(start + early, match.length() - early).orElse(null);
    if (string != null) {
      if (string.width() != match.encoding.width
          || early > 0
          || (start - string.from()) % string.width() != 0) {
        return false;
      }
      TermMatch alone = match.within(start - string.from(), string.to() - start - match.length());
      if (search.isMeant(alone) && !Accidents.explains(alone, false)) {
        return true;
      } else if (!search.vocabulary().isOrdinary(match.term())) {
        // Only an everyday word takes its meaning from the strings beside it.
        return false;
      }
    }
    return search.isMeant(match) && !Accidents.explains(match, inBinary);
  }

  /** The size of the content that was last finished. */
  public long length() {
    return base + filled;
  }

  /** Whether the content that was last finished is no text. */
  public boolean wasBinary() {
    return binary;
  }

  /**
   * Searches a name or a comment, in the light of what comes before it. A content that was begun
   * stays as it is.
   */
  public void text(String before, String text, Listener listener) {
    byte[] content = (before + text).getBytes(UTF_8);
    int start = before.getBytes(UTF_8).length;
    byte[] bytes = Arrays.copyOf(content, content.length + TermSearch.SLACK);
    for (int at = start; (at = search.nextStart(bytes, at, content.length)) < content.length; ) {
      // Someone chose these letters, so chance explains none of them.
      TermMatch found = search.longest(bytes, at, content.length, search::isMeant);
      if (found != null) {
        listener.mention(found, 0, at - start);
      }
      at += found == null ? 1 : found.length();
    }
  }
}
