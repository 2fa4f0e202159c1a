package dev.plinth.blueprint.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * Writes markup that reads the same as HTML and as XML. It is ASCII, so that it survives the
 * encoding of any console.
 */
final class Markup {
  private final StringBuilder out = new StringBuilder();

  /**
   * Adds a template, with the next value in place of each {@code $}. A value is always text, in an
   * element or in a quoted attribute, unless it is itself markup.
   */
  @CanIgnoreReturnValue
  Markup add(String template, Object... values) {
    int copied = 0;
    for (Object value : values) {
      int slot = template.indexOf('$', copied);
      out.append(template, copied, slot);
      if (value instanceof Markup markup) {
        out.append(markup.out);
      } else {
        escape(value.toString());
      }
      copied = slot + 1;
    }
    out.append(template, copied, template.length());
    return this;
  }

  /** Adds one line of words, held to the width that was reckoned for it whatever the font. */
  void words(String style, int x, int baseline, String words, int width) {
    if (!words.isBlank()) {
      add("<text class='$' x='$' y='$' textLength='$'", style, x, baseline, width);
      add(" lengthAdjust='spacingAndGlyphs'>$</text>", words);
    }
  }

  void box(String style, Box box, int radius) {
    add("<rect class='$' x='$' y='$' ", style, box.x(), box.y());
    add("width='$' height='$' rx='$'/>", box.width(), box.height(), radius);
  }

  /** A style sheet or a script of this package. */
  static String resource(String name) {
    try (InputStream in = requireNonNull(Markup.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void escape(String text) {
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (c == '\n' || (c >= ' ' && c <= '~' && "<>&'\"".indexOf(c) < 0)) {
        out.append((char) c);
      } else if (Character.isISOControl(c)) {
        out.append(c == '\r' ? "" : " ");
      } else {
        // XML has no reference for these.
        boolean barred = (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF;
        out.append("&#").append(barred ? 0xFFFD : c).append(';');
      }
    }
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
