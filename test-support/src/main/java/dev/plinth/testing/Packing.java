package dev.plinth.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** How a draft of a container holds an entry. */
public enum Packing {
  STORED(0),
  ZLIB(1),
  /** Called Oodle, and left as it is. */
  OODLE(2),
  /** Marked as encrypted, and left as it is. */
  ENCRYPTED(0);

  static final int BLOCK = 64 << 10;

  final int method;

  Packing(int method) {
    this.method = method;
  }

  List<byte[]> blocks(byte[] content) throws IOException {
    List<byte[]> blocks = new ArrayList<>();
    for (int at = 0; at < content.length; at += BLOCK) {
      ByteArrayOutputStream block = new ByteArrayOutputStream();
      try (OutputStream out = this == ZLIB ? new DeflaterOutputStream(block) : block) {
        out.write(Arrays.copyOfRange(content, at, Math.min(content.length, at + BLOCK)));
      }
      blocks.add(block.toByteArray());
    }
    return blocks;
  }
}
