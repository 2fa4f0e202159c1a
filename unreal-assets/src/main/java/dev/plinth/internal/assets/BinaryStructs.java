package dev.plinth.internal.assets;

import static java.util.Objects.requireNonNull;

import dev.plinth.internal.binary.Bytes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The structs that are stored as their bare members, without tags. */
final class BinaryStructs {
  private BinaryStructs() {}

  /** The struct of a name; null, with nothing read, if it has no binary form that Plinth knows. */
  static @Nullable Value read(String name, Bytes in, Tables tables) {
    boolean wide = tables.versions.ue5() >= 1004;
    return switch (name) {
      case "Vector" -> reals(in, wide, "X", "Y", "Z");
      case "Rotator" -> reals(in, wide, "Pitch", "Yaw", "Roll");
      case "Vector2D" -> reals(in, wide, "X", "Y");
      case "Vector4", "Quat", "Plane" -> reals(in, wide, "X", "Y", "Z", "W");
      case "Vector2f", "DeprecateSlateVector2D" -> reals(in, false, "X", "Y");
      case "Vector3f" -> reals(in, false, "X", "Y", "Z");
      case "Vector4f" -> reals(in, false, "X", "Y", "Z", "W");
      case "LinearColor" -> reals(in, false, "R", "G", "B", "A");
      case "Color" -> struct(() -> Value.Plain.of(in.u8()), "B", "G", "R", "A");
      case "IntPoint" -> struct(() -> Value.Plain.of(in.i32()), "X", "Y");
      case "IntVector" -> struct(() -> Value.Plain.of(in.i32()), "X", "Y", "Z");
      case "DateTime", "Timespan" -> struct(() -> Value.Plain.of(in.i64()), "Ticks");
      case "Box" -> box(in, tables);
      case "Guid" -> new Value.Plain(in.guid());
      case "SoftObjectPath", "SoftClassPath", "StringAssetReference", "StringClassReference" ->
          new Value.Chars(tables.softPath(in));
      case "GameplayTagContainer" -> struct(() -> tags(in, tables), "GameplayTags");
      case "EdGraphPinType" -> NodePins.type(in, tables);
      case "RichCurveKey" -> curveKey(in);
      default -> null;
    };
  }

  /** A number in the fewest digits that give it back. */
  static Value real(Bytes in, boolean wide) {
    return new Value.Plain(wide ? Double.toString(in.f64()) : Float.toString(in.f32()));
  }

  private static Value reals(Bytes in, boolean wide, String... names) {
    return struct(() -> real(in, wide), names);
  }

  private static Value tags(Bytes in, Tables tables) {
    List<Value> tags = new ArrayList<>();
    for (int left = in.count(8); left > 0; left--) {
      tags.add(new Value.Struct(Map.of("TagName", new Value.Chars(tables.name(in)))));
    }
    return new Value.Items(tags);
  }

  private static Value box(Bytes in, Tables tables) {
    Value box = struct(() -> requireNonNull(read("Vector", in, tables)), "Min", "Max");
    box.members().put("IsValid", Value.Plain.of(in.u8()));
    return box;
  }

  private static Value curveKey(Bytes in) {
    Value key =
        struct(() -> Value.Plain.of(in.u8()), "InterpMode", "TangentMode", "TangentWeightMode");
    key.members()
        .putAll(
            reals(
                    in,
                    false,
                    "Time",
                    "Value",
                    "ArriveTangent",
                    "ArriveTangentWeight",
                    "LeaveTangent",
                    "LeaveTangentWeight")
                .members());
    return key;
  }

  private static Value struct(Supplier<Value> next, String... names) {
    Map<String, Value> members = new LinkedHashMap<>();
    for (String name : names) {
      members.put(name, next.get());
    }
    return new Value.Struct(members);
  }
}
