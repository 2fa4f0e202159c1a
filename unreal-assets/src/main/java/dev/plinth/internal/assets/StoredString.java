package dev.plinth.internal.assets;

/**
 * Where a string's characters lie in a file, without its length and its NUL.
 *
 * @param width the bytes of one character, or 0 where bytes are known to spell nothing
 */
public record StoredString(long from, long to, int width) {
  boolean holds(long offset, int length) {
    return from <= offset && offset + length <= to;
  }
}
