package dev.plinth.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Collects the numbers and strings of a container. */
final class LittleEndian {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  LittleEndian number(long value, int width) {
    for (int i = 0; i < width; i++) {
      out.write((int) (value >>> (8 * i)));
    }
    return this;
  }

  LittleEndian i32(int value) {
    return number(value, 4);
  }

  LittleEndian i64(long value) {
    return number(value, 8);
  }

  LittleEndian bytes(byte[] bytes) {
    return bytes(bytes, 0);
  }

  LittleEndian bytes(byte[] bytes, int from) {
    out.write(bytes, from, bytes.length - from);
    return this;
  }

  LittleEndian zeros(int count) {
    return bytes(new byte[count]);
  }

  LittleEndian string(String text) {
    boolean wide = text.chars().anyMatch(c -> c > 127);
    return i32((wide ? -1 : 1) * (text.length() + 1))
        .bytes((text + "\0").getBytes(wide ? UTF_16LE : ISO_8859_1));
  }

  LittleEndian methodName(String name) {
    return bytes(name.getBytes(ISO_8859_1)).zeros(32 - name.length());
  }

  int size() {
    return out.size();
  }

  byte[] toArray() {
    return out.toByteArray();
  }

  byte[] sha1() {
    try {
      return MessageDigest.getInstance("SHA-1").digest(toArray());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
