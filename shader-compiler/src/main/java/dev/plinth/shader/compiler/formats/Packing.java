package dev.plinth.shader.compiler.formats;

import dev.plinth.PlinthException;
import dev.plinth.shader.compiler.spirv.SpirvCross;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcReflectedResource;

/**
 * Refuses the buffers that HLSL packs more tightly than an API can read. No member is moved, so
 * that the same bytes serve every platform.
 *
 * @param alignsVectors whether a vector must start at a multiple of its size, with three counting
 *     as four
 */
record Packing(SpirvCross cross, String api, boolean alignsVectors) {
  private static final int ROW_BYTES = 16;

  void check() {
    for (SpvcReflectedResource buffer : cross.variables(Spvc.SPVC_RESOURCE_TYPE_UNIFORM_BUFFER)) {
      check(buffer.base_type_id(), true);
    }
    for (SpvcReflectedResource buffer : cross.variables(Spvc.SPVC_RESOURCE_TYPE_STORAGE_BUFFER)) {
      check(buffer.base_type_id(), false);
    }
  }

  private void check(int id, boolean inRows) {
    long struct = cross.type(id);
    for (int i = 0; i < Spvc.spvc_type_get_num_member_types(struct); i++) {
      long type = cross.type(Spvc.spvc_type_get_member_type(struct, i));
      boolean nested = Spvc.spvc_type_get_num_member_types(type) > 0;
      int size = Spvc.spvc_type_get_vector_size(type);
      int alignment = (size == 3 ? 4 : size) * Spvc.spvc_type_get_bit_width(type) / Byte.SIZE;
      if (nested) {
        check(Spvc.spvc_type_get_base_type_id(type), inRows);
      }
      if (nested
          || Spvc.spvc_type_get_columns(type) > 1
          || Spvc.spvc_type_get_num_array_dimensions(type) > 0) {
        if (inRows) {
          requireWholeRows(id, i);
        }
      } else if (alignsVectors && alignment > 0 && cross.offsetOf(struct, i) % alignment != 0) {
        throw refusal(cross.memberName(id, i) + " at byte " + cross.offsetOf(struct, i));
      }
    }
  }

  private void requireWholeRows(int id, int member) {
    long struct = cross.type(id);
    int start = cross.offsetOf(struct, member);
    int end = Math.ceilDiv(start + cross.sizeOf(struct, member), ROW_BYTES) * ROW_BYTES;
    for (int other = 0; other < Spvc.spvc_type_get_num_member_types(struct); other++) {
      if (cross.offsetOf(struct, other) > start && cross.offsetOf(struct, other) < end) {
        throw refusal(
            cross.memberName(id, other) + " into the last row of " + cross.memberName(id, member));
      }
    }
  }

  private PlinthException refusal(String what) {
    return new PlinthException(
        "shader-translation",
        "HLSL packs " + what + ", where " + api + " cannot read it",
        "reorder the members, so that it starts a row of 16 bytes");
  }
}
