package dev.plinth.shader.compiler.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One instruction of a {@link SpirvModule}. Its operands are counted from 0, and may be changed.
 */
public final class Instruction {
  private final int op;
  private int[] words;

  public Instruction(int op, int... words) {
    this.op = op;
    this.words = words;
  }

  public int op() {
    return op;
  }

  public int size() {
    return words.length;
  }

  public int word(int index) {
    return words[index];
  }

  /** The operands from an index on. */
  public IntStream from(int index) {
    return Arrays.stream(words, index, words.length);
  }

  /** The string that starts at an operand. */
  public String text(int index) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * (size() - index)).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(words, index, size() - index);
    String all = new String(bytes.array(), UTF_8);
    return all.substring(0, all.indexOf('\0'));
  }

  public void set(int index, int word) {
    words[index] = word;
  }

  /** Replaces the operands from an index on. */
  public void setFrom(int index, IntStream tail) {
    words = IntStream.concat(Arrays.stream(words, 0, index), tail).toArray();
  }

  /** Replaces the operands from an index on by a string. */
  public void setText(int index, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    int[] tail = new int[bytes.length / 4 + 1];
    ByteBuffer.wrap(Arrays.copyOf(bytes, 4 * tail.length))
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .get(tail);
    setFrom(index, Arrays.stream(tail));
  }
}
