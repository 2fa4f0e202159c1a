package dev.plinth.internal.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Reads little-endian values from a range of an array. Each method throws {@link Malformed} sooner
 * than pass the range's end, so no count can ask for more memory than the file has bytes.
 */
public final class Bytes {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private final byte[] data;
  private final int end;
  private int at;

  public Bytes(byte[] data) {
    this(data, 0, data.length);
  }

  private Bytes(byte[] data, int at, int end) {
    this.data = data;
    this.at = at;
    this.end = end;
  }

  /** The index in the array of the next byte. */
  public int position() {
    return at;
  }

  public int remaining() {
    return end - at;
  }

  /** Another reader, from an index of the array to the end of this range. */
  public Bytes from(long position) {
    if (position < 0 || position > end) {
      throw new Malformed("an offset lies outside the data");
    }
    return new Bytes(data, (int) position, end);
  }

  /** Takes the next bytes as a range of their own. */
  public Bytes slice(long length) {
    int start = advance(length);
    return new Bytes(data, start, at);
  }

  public void skip(long length) {
    advance(length);
  }

  /** A copy of the next bytes. */
  public byte[] take(long length) {
    int start = advance(length);
    return Arrays.copyOfRange(data, start, at);
  }

  public int u8() {
    return data[advance(1)] & 0xFF;
  }

  public int u16() {
    return u8() | u8() << 8;
  }

  public int i32() {
    int i = advance(4);
    return (data[i] & 0xFF)
        | (data[i + 1] & 0xFF) << 8
        | (data[i + 2] & 0xFF) << 16
        | data[i + 3] << 24;
  }

  public long u32() {
    return Integer.toUnsignedLong(i32());
  }

  public long i64() {
    return u32() | (long) i32() << 32;
  }

  public float f32() {
    return Float.intBitsToFloat(i32());
  }

  public double f64() {
    return Double.longBitsToDouble(i64());
  }

  /** A bool of four bytes. */
  public boolean bool() {
    int value = i32();
    if (value != 0 && value != 1) {
      throw new Malformed("a bool is neither 0 nor 1");
    }
    return value == 1;
  }

  /** A count of items, each of which takes at least so many of the bytes that are left. */
  public int count(int leastSize) {
    return bounded(i32(), leastSize);
  }

  /** A count that was stored elsewhere, checked as by {@link #count}. */
  public int bounded(int count, int leastSize) {
    if (count < 0 || (long) count * leastSize > remaining()) {
      throw new Malformed("a count of " + count + " does not fit in the data");
    }
    return count;
  }

  /** A GUID as 32 upper-case digits, or empty if it is zero. */
  public String guid() {
    long high = u32() << 32 | u32();
    long low = u32() << 32 | u32();
    return (high | low) == 0 ? "" : HEX.toHexDigits(high) + HEX.toHexDigits(low);
  }

  /** A string of Latin-1 or UTF-16, with or without its final NUL. */
  public String string() {
    return string(ISO_8859_1);
  }

  /** A string whose one-byte form has another encoding. */
  public String string(Charset narrow) {
    long length = i32();
    int unit = length < 0 ? 2 : 1;
    int start = advance(Math.abs(length) * unit);
    int stop = length != 0 && data[at - 1] == 0 && data[at - unit] == 0 ? at - unit : at;
    return start == stop
        ? ""
        : new String(data, start, stop - start, length < 0 ? UTF_16LE : narrow);
  }

  @CanIgnoreReturnValue
  private int advance(long length) {
    if (length < 0 || length > end - at) {
      throw new Malformed("the data ends too soon");
    }
    at += (int) length;
    return at - (int) length;
  }
}
