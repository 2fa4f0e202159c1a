package dev.plinth.samples.bricks;

/** Capitals and digits of five dots by seven. Numbers are drawn without making a string. */
final class Font {
  private static final int ADVANCE = 6;
  private static final int ROWS = 7;
  private static final int A_BAND = 12;
  private static final String DOTS =
      """
      .###. ..#.. .###. ####. #...# ##### .###. ##### .###. .###. .###. ####.
      #...# .##.. #...# ....# #...# #.... #.... ....# #...# #...# #...# #...#
      #..## ..#.. ....# ....# #...# ####. #.... ...#. #...# #...# #...# #...#
      #.#.# ..#.. ..##. .###. ##### ....# ####. ..#.. .###. .#### ##### ####.
      ##..# ..#.. .#... ....# ....# ....# #...# ..#.. #...# ....# #...# #...#
      #...# ..#.. #.... ....# ....# #...# #...# ..#.. #...# ....# #...# #...#
      .###. .###. ##### ####. ....# .###. .###. ..#.. .###. .###. #...# ####.
      .#### ####. ##### ##### .#### #...# ##### ....# #...# #.... #...# #...#
      #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.## ##..#
      #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... #.#.# #.#.#
      #.... #...# ####. ####. #..## ##### ..#.. ....# ##... #.... #.#.# #..##
      #.... #...# #.... #.... #...# #...# ..#.. ....# #.#.. #.... #...# #...#
      #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...# #...#
      .#### ####. ##### #.... .#### #...# ##### .###. #...# ##### #...# #...#
      .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
      #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
      #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
      #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
      #...# #.... #.#.# #..#. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
      #...# #.... #..#. #...# ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
      .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
      """;

  private Font() {}

  /** Draws from the top left, with dots of this size, and returns where the text ends. */
  static float text(Canvas canvas, String text, float x, float y, float dot, int color) {
    for (int i = 0; i < text.length(); i++) {
      int glyph = Character.digit(text.charAt(i), Character.MAX_RADIX);
      if (glyph >= 0) {
        glyph(canvas, glyph, x + i * ADVANCE * dot, y, dot, color);
      }
    }
    return x + text.length() * ADVANCE * dot;
  }

  static void centred(Canvas canvas, String text, float x, float y, float dot, int color) {
    text(canvas, text, x - (text.length() * ADVANCE - 1) * dot / 2, y, dot, color);
  }

  static float number(Canvas canvas, int number, float x, float y, float dot, int color) {
    float left = number < 10 ? x : number(canvas, number / 10, x, y, dot, color);
    glyph(canvas, number % 10, left, y, dot, color);
    return left + ADVANCE * dot;
  }

  private static void glyph(Canvas canvas, int glyph, float x, float y, float dot, int color) {
    for (int row = 0; row < ROWS; row++) {
      int start = ((glyph / A_BAND * ROWS + row) * A_BAND + glyph % A_BAND) * ADVANCE;
      for (int column = 0; column < ADVANCE - 1; column++) {
        if (DOTS.charAt(start + column) == '#') {
          canvas.box(x + column * dot, y + row * dot, dot, dot, color);
        }
      }
    }
  }
}
