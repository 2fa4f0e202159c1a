package dev.plinth.staging.search;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The ways in which a term is looked for. All of them are tried in every file. */
enum Encoding {
  UTF_8(StandardCharsets.UTF_8, 1),
  UTF_16LE(StandardCharsets.UTF_16LE, 2),
  UTF_16BE(StandardCharsets.UTF_16BE, 2);

  final Charset charset;
  final int width;

  Encoding(Charset charset, int width) {
    this.charset = charset;
    this.width = width;
  }

  /** One char for each code unit, so that the bytes of a binary stay apart. */
  String units(byte[] bytes, int from, int count) {
    return new String(
        bytes, from, count * width, width == 1 ? StandardCharsets.ISO_8859_1 : charset);
  }

  /** The text that some {@link #units} stand for. */
  String text(String units) {
    return width == 1 ? new String(units.getBytes(StandardCharsets.ISO_8859_1), charset) : units;
  }
}
