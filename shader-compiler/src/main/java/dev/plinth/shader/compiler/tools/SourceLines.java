package dev.plinth.shader.compiler.tools;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/** Takes a shader's text and line numbers out of its SPIR-V, and leaves the names. */
final class SourceLines {
  private static final int HEADER_BYTES = 20;
  private static final Set<Integer> DROPPED =
      Set.of(
          Spv.SpvOpSource,
          Spv.SpvOpSourceContinued,
          Spv.SpvOpLine,
          Spv.SpvOpNoLine,
          Spv.SpvOpModuleProcessed);

  private SourceLines() {}

  static byte[] strip(byte[] spirv) {
    ByteBuffer words = ByteBuffer.wrap(spirv).order(ByteOrder.nativeOrder());
    ByteArrayOutputStream out = new ByteArrayOutputStream(spirv.length);
    out.write(spirv, 0, HEADER_BYTES);
    for (int at = HEADER_BYTES; at < spirv.length; ) {
      int first = words.getInt(at);
      int length = 4 * (first >>> 16);
      if (!DROPPED.contains(first & 0xFFFF)) {
        out.write(spirv, at, length);
      }
      at += length;
    }
    return out.toByteArray();
  }
}
