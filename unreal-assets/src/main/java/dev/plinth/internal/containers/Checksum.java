package dev.plinth.internal.containers;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.Blake3;

/** A stored hash, and the means to see whether some bytes have it. For one use. */
final class Checksum {
  static final int SIZE = 20;
  static final Checksum NONE = new Checksum(new byte[0], (_, _, _) -> {}, () -> new byte[0]);

  private interface Sink {
    void update(byte[] bytes, int at, int count);
  }

  private final byte[] expected;
  private final Sink sink;
  private final Supplier<byte[]> result;

  private Checksum(byte[] expected, Sink sink, Supplier<byte[]> result) {
    this.expected = expected;
    this.sink = sink;
    this.result = result;
  }

  static Checksum sha1(byte[] expected) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-1");
      return isUnset(expected) ? NONE : new Checksum(expected, digest::update, digest::digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-1", e);
    }
  }

  static Checksum blake3(byte[] expected) {
    Blake3 digest = Blake3.initHash();
    return isUnset(expected)
        ? NONE
        : new Checksum(expected, digest::update, () -> digest.doFinalize(SIZE));
  }

  void update(byte[] bytes, int at, int count) {
    sink.update(bytes, at, count);
  }

  void verify(String of) throws Refusal {
    if (!Arrays.equals(expected, result.get())) {
      throw Refusal.damaged("the hash of " + of + " is wrong");
    }
  }

  private static boolean isUnset(byte[] hash) {
    return Arrays.equals(hash, new byte[SIZE]);
  }
}
