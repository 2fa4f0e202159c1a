package dev.plinth.blueprint.drawing;

import java.util.ArrayList;
import java.util.List;

/** Measures words without a font at hand, by the widths of Arial. Sizes match graph.css. */
record Font(int size, boolean bold) {
  static final Font PLAIN = new Font(12, false);
  static final Font TITLE = new Font(13, true);
  static final Font SMALL = new Font(11, false);
  static final Font SIGN = new Font(18, true);

  private static final String ELLIPSIS = "…";

  /** From the space to the tilde, in hundredths of the size. */
  private static final int[] ASCII = {
    28, 28, 36, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
    67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
    56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58
  };

  int width(String words) {
    long sum = 0;
    for (int i = 0; i < words.length(); i = words.offsetByCodePoints(i, 1)) {
      sum += advance(words.codePointAt(i));
    }
    return (int) Math.ceil(sum * scale());
  }

  int widest(List<String> lines) {
    return lines.stream().mapToInt(this::width).max().orElse(0);
  }

  /** The words on one line, ending in an ellipsis if they are wider. */
  String cut(String words, int width) {
    String line = words.replace('\n', ' ');
    return fitting(line, 0, width) == line.length()
        ? line
        : line.substring(0, fitting(line, 0, width - size)) + ELLIPSIS;
  }

  /** Breaks text at spaces where it can. The last line ends in an ellipsis if more would follow. */
  List<String> wrap(String text, int width, int mostLines) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.stripTrailing().lines().toList()) {
      int start = 0;
      do {
        if (lines.size() == mostLines) {
          lines.add(cut(lines.removeLast() + ELLIPSIS, width));
          return lines;
        }
        int end = fitting(paragraph, start, width);
        int space = end == paragraph.length() ? -1 : paragraph.lastIndexOf(' ', end);
        lines.add(paragraph.substring(start, space > start ? space : end));
        start = space > start ? space + 1 : end;
      } while (start < paragraph.length());
    }
    return lines;
  }

  /** Where the characters that fit end. The first always does. */
  private int fitting(String words, int start, int width) {
    int end = start;
    for (long sum = 0; end < words.length(); end = words.offsetByCodePoints(end, 1)) {
      sum += advance(words.codePointAt(end));
      if (sum * scale() > width && end > start) {
        break;
      }
    }
    return end;
  }

  private double scale() {
    return size * (bold ? 0.0106 : 0.01);
  }

  private static int advance(int c) {
    if (c <= '~') {
      return ASCII[Math.max(0, c - ' ')];
    }
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK, Character.FORMAT -> 0;
      case Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION -> 35;
      case Character.OTHER_SYMBOL -> c > 0xFFFF ? 120 : 90;
      default -> isSquare(c) ? 100 : c == '•' ? 35 : Character.isUpperCase(c) ? 70 : 55;
    };
  }

  /** Chinese, Japanese and Korean, with their punctuation; and the ellipsis and the long dash. */
  private static boolean isSquare(int c) {
    return (c >= 0x2E80 && c <= 0xD7AF)
        || (c >= 0xF900 && c <= 0xFAFF)
        || (c >= 0xFF00 && c <= 0xFF60)
        || c >= 0x20000
        || c == 0x2026
        || c == 0x2014;
  }
}
