package dev.plinth.shader.compiler.formats;

import dev.plinth.shader.compiler.ShaderStage;
import dev.plinth.shader.compiler.spirv.SpirvCross;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.lwjgl.util.spvc.Spv;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcReflectedResource;

/**
 * Makes OpenGL join two stages by location alone, as Vulkan does. It would match a block or a
 * struct by its names, so each member becomes a variable.
 */
final class GlslVaryings {
  private final SpirvCross cross;
  private final Map<String, Integer> locations = new LinkedHashMap<>();
  private final String direction;
  private final boolean flattens;
  private int next;

  /** Prepares a module to be written. */
  GlslVaryings(SpirvCross cross, ShaderStage stage) {
    this.cross = cross;
    boolean out = stage == ShaderStage.VERT;
    direction = out ? "out" : "in";
    Iterable<SpvcReflectedResource> all =
        cross.variables(
            out ? Spvc.SPVC_RESOURCE_TYPE_STAGE_OUTPUT : Spvc.SPVC_RESOURCE_TYPE_STAGE_INPUT);
    flattens =
        StreamSupport.stream(all.spliterator(), false)
            .noneMatch(varying -> hasArrayOfStructs(varying.type_id()));
    for (SpvcReflectedResource varying : all) {
      int type = Spvc.spvc_type_get_basetype(cross.type(varying.base_type_id()));
      if (type == Spvc.SPVC_BASETYPE_STRUCT && flattens) {
        next =
            Spvc.spvc_compiler_get_decoration(
                cross.compiler(), varying.id(), Spv.SpvDecorationLocation);
        String name = "varyings" + varying.id();
        cross.rename(varying.id(), name);
        locate(name, varying.base_type_id());
      } else if (type == Spvc.SPVC_BASETYPE_INT32 || type == Spvc.SPVC_BASETYPE_UINT32) {
        // An integer input is flat, and OpenGL wants both stages to say so.
        Spvc.spvc_compiler_set_decoration(cross.compiler(), varying.id(), Spv.SpvDecorationFlat, 1);
      }
    }
  }

  /** Whether SPIRV-Cross is to flatten them. It cannot do so with an array of structs. */
  boolean flattens() {
    return flattens;
  }

  /** The text with the locations of those members, which SPIRV-Cross leaves out. */
  String located(String flattened) {
    String text = flattened;
    for (Map.Entry<String, Integer> member : locations.entrySet()) {
      Matcher line =
          Pattern.compile("(?m)^(\\w+ )*" + direction + " (\\w+ )+" + member.getKey() + "\\b")
              .matcher(text);
      text = line.replaceFirst("layout(location = " + member.getValue() + ") $0");
    }
    return text;
  }

  private boolean hasArrayOfStructs(int id) {
    long type = cross.type(id);
    int members = Spvc.spvc_type_get_num_member_types(type);
    return (members > 0 && Spvc.spvc_type_get_num_array_dimensions(type) > 0)
        || IntStream.range(0, members)
            .anyMatch(i -> hasArrayOfStructs(Spvc.spvc_type_get_member_type(type, i)));
  }

  private void locate(String prefix, int struct) {
    for (int i = 0; i < Spvc.spvc_type_get_num_member_types(cross.type(struct)); i++) {
      long type = cross.type(Spvc.spvc_type_get_member_type(cross.type(struct), i));
      if (Spvc.spvc_compiler_has_member_decoration(
          cross.compiler(), struct, i, Spv.SpvDecorationLocation)) {
        next =
            Spvc.spvc_compiler_get_member_decoration(
                cross.compiler(), struct, i, Spv.SpvDecorationLocation);
      }
      // SPIRV-Cross would change a name that is reserved, or that makes a double underscore.
      String name = cross.memberName(struct, i).replaceAll("^m\\d+|_", "");
      Spvc.spvc_compiler_set_member_name(cross.compiler(), struct, i, "m" + i + name);
      if (Spvc.spvc_type_get_num_member_types(type) > 0) {
        locate(prefix + "_m" + i + name, Spvc.spvc_type_get_base_type_id(type));
      } else {
        locations.put(prefix + "_m" + i + name, next);
        next += sizeOf(type);
      }
    }
  }

  private static int sizeOf(long type) {
    int bits = Spvc.spvc_type_get_bit_width(type) * Spvc.spvc_type_get_vector_size(type);
    int size = Spvc.spvc_type_get_columns(type) * Math.ceilDiv(bits, 128);
    for (int i = 0; i < Spvc.spvc_type_get_num_array_dimensions(type); i++) {
      size *= Spvc.spvc_type_get_array_dimension(type, i);
    }
    return size;
  }
}
