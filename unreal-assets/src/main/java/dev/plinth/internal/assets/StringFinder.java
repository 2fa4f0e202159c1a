package dev.plinth.internal.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the string around some bytes by its form: a length, exactly that many characters, and a NUL
 * as the last. So it also finds those in values and tables that nothing here can parse. For one
 * thread.
 */
public final class StringFinder {
  /** Characters between two NULs, and the string that ends with them. */
  private record Run(int from, int to, @Nullable StoredString string) {}

  private final ByteBuffer file;

  /** The last run of one-byte characters, and of two-byte ones at even and at odd offsets. */
  private final @Nullable Run[] runs = new Run[3];

  public StringFinder(ByteBuffer file) {
    this.file = file.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The string that holds a range of bytes. */
  public Optional<StoredString> find(long offset, int length) {
    return Optional.ofNullable(around((int) offset, length));
  }

  @Nullable StoredString around(int offset, int length) {
    for (int kind = 0; kind < runs.length; kind++) {
      int width = kind == 0 ? 1 : 2;
      int at = kind == 0 ? offset : offset - ((offset ^ kind) & 1);
      Run run = runs[kind];
      if (run == null || at < run.from || at > run.to) {
        run = run(at, width);
        runs[kind] = run;
      }
      if (run.string != null && run.string.holds(offset, length)) {
        return run.string;
      }
    }
    return null;
  }

  String text(StoredString string) {
    byte[] bytes = new byte[(int) (string.to() - string.from())];
    file.get((int) string.from(), bytes);
    return new String(bytes, string.width() == 1 ? ISO_8859_1 : UTF_16LE);
  }

  private Run run(int at, int width) {
    int to = at;
    while (isCharacter(to, width)) {
      to += width;
    }
    StoredString string = null;
    for (int from = to; ; from -= width) {
      int count = (to - from) / width + 1;
      if (from >= 4 && to + width <= file.limit() && string == null) {
        boolean counted = file.getInt(from - 4) == (width == 1 ? count : -count);
        string = counted ? new StoredString(from, to, width) : null;
      }
      if (!isCharacter(from - width, width)) {
        return new Run(from, to, string);
      }
    }
  }

  private boolean isCharacter(int at, int width) {
    return at >= 0
        && at + width <= file.limit()
        && (width == 1 ? file.get(at) : file.getShort(at)) != 0;
  }
}
