package dev.plinth.shader.compiler.hlsl;

import dev.plinth.shader.compiler.ShaderStage;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps a location free for each {@code TEXCOORD} that a stage leaves out, or declares after a
 * higher one. glslang numbers what a stage declares without gaps, so a pixel shader that skips an
 * output would read its neighbour.
 */
final class SkippedVaryings {
  /** Structs that each hold the next twice would otherwise be walked for ever. */
  private static final int MOST_FIELDS = 1000;

  private static final Pattern FIELD =
      Pattern.compile(
          "(?<before>[^;,]*?)\\b(?<type>\\w+)\\s+(?<name>\\w+)\\s*(?:\\[\\s*(?<length>\\d{1,3})\\s*]\\s*)?(?::\\s*(?<semantic>\\w+)\\s*)?(?:[;,]|$)");
  private static final Pattern TEXCOORD = Pattern.compile("(?i)TEXCOORD(\\d{0,2})");
  private static final Pattern MATRIX = Pattern.compile("[a-z]+\\d*?([1-4])x[1-4]");

  private final Map<String, String> structs;
  private final Map<String, Integer> shifts = new HashMap<>();
  private final Map<String, String> semantics = new HashMap<>();

  /** The location that is kept for each {@code TEXCOORD} left out so far. */
  private final Map<Integer, Integer> free = new HashMap<>();

  private boolean located;
  private int expected;
  private int visited;
  private int declared;
  private int next;

  private SkippedVaryings(String text) {
    structs = Structs.of(text);
  }

  /** Reads the outputs of a vertex shader or the inputs of a pixel shader. */
  static SkippedVaryings of(String text, ShaderStage stage, String entry) {
    SkippedVaryings varyings = new SkippedVaryings(text);
    Matcher function =
        Pattern.compile("\\b(\\w+)\\s+" + entry + "\\s*\\(([^{};]*)\\)\\s*(:\\s*\\w+\\s*)?\\{")
            .matcher(text);
    if (stage == ShaderStage.COMP || !function.find()) {
      return varyings;
    }
    if (stage == ShaderStage.VERT) {
      varyings.walk(
          "@entryPointOutput.", varyings.structs.getOrDefault(function.group(1), ""), ".*");
      if (function.group(3) != null && !varyings.structs.containsKey(function.group(1))) {
        varyings.walk("@", function.group(1) + " entryPointOutput" + function.group(3), ".*");
      }
    }
    String notOthers =
        stage == ShaderStage.VERT ? ".*\\b(in)?out\\b.*" : "(?!.*\\b(out|uniform)\\b).*";
    varyings.walk("", function.group(2), notOthers);
    return varyings;
  }

  /** How far each moves, by glslang's name for it. None moves where the source gives a location. */
  Map<String, Integer> shifts() {
    return located ? Map.of() : shifts;
  }

  /** The semantic of each, in capitals and with its number. Given locations count instead. */
  Map<String, String> semantics() {
    return located ? Map.of() : semantics;
  }

  /** Visits the fields whose attributes and qualifiers match a pattern. */
  private void walk(String path, String fields, String wanted) {
    for (Matcher field = FIELD.matcher(fields.replace('\n', ' ')); field.find(); ) {
      if (++visited > MOST_FIELDS) {
        throw HlslSource.refusal(
            "more than " + MOST_FIELDS + " fields pass between the stages",
            "pass fewer, or nest their structs less");
      }
      if (field.group("before").matches(wanted)) {
        located |= field.group("before").contains("location");
        // A struct is taken out while it is walked, so that one that holds itself ends.
        String members = structs.remove(field.group("type"));
        if (members != null) {
          walk(path + field.group("name") + ".", members, ".*");
          structs.put(field.group("type"), members);
        } else {
          shifts.put(path + field.group("name"), place(field));
          if (field.group("semantic") != null) {
            semantics.put(
                path + field.group("name"),
                field.group("semantic").toUpperCase(Locale.ROOT).replaceFirst("(?<=\\D)$", "0"));
          }
        }
      }
    }
  }

  /** Gives a field its place, and returns how far that is from glslang's. */
  private int place(Matcher field) {
    String semantic = String.valueOf(field.group("semantic"));
    if (semantic.regionMatches(true, 0, "SV_", 0, 3)) {
      return 0;
    }
    Matcher matrix = MATRIX.matcher(field.group("type"));
    int rows = matrix.matches() ? Integer.parseInt(matrix.group(1)) : 1;
    int size = rows * (field.group("length") == null ? 1 : Integer.parseInt(field.group("length")));
    int given = declared;
    declared += size;
    Matcher texcoord = TEXCOORD.matcher(semantic);
    if (texcoord.matches()) {
      int index = Integer.parseInt("0" + texcoord.group(1));
      Integer kept = free.remove(index);
      if (kept != null) {
        return kept - given;
      }
      while (expected < index) {
        free.put(expected++, next++);
      }
      expected = Math.max(expected, index + size);
    }
    int shift = next - given;
    next += size;
    return shift;
  }
}
