package dev.plinth.shader.compiler.hlsl;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells what glslang would ignore in words that it obeys. Every line stays in its place. */
final class Respelling {
  private static final Pattern ORDERED_TYPE =
      Pattern.compile(
          "\\btypedef\\s+((?:row|column)_major)\\s+\\w+\\s*(?:<[^>]*>\\s*)?\\b(\\w+)\\s*;");
  private static final Pattern OFFSET =
      Pattern.compile("\\[\\s*\\[\\s*vk\\s*::\\s*offset\\s*\\(([^]]*)\\)\\s*]\\s*]");
  private static final Pattern IMAGE_FORMAT =
      Pattern.compile("\\bvk\\s*::\\s*image_format\\s*\\(\\s*\"(\\w+)\"\\s*\\)");
  private static final Pattern BINDING = Pattern.compile("\\bvk\\s*::\\s*binding\\s*\\(");
  private static final Pattern BASE =
      Pattern.compile("(\\b(?:struct|class)\\s+\\w+)\\s*:\\s*(\\w+)\\s*\\{");
  private static final Pattern CONSTANT_BUFFER =
      Pattern.compile(
          "\\bConstantBuffer\\s*<\\s*(?<type>[\\w:\\s]+?)\\s*>\\s*(?<name>\\w+)(?:\\s*(?<register>(?::\\s*\\w+\\s*\\([^)]*\\)\\s*)*);)?");
  private static final Pattern PUSH_CONSTANTS =
      Pattern.compile(
          """
          (?<attribute>\\bvk\\s*::\\s*push_constant\\s*]\\s*]|\\blayout\\s*\\(\\s*push_constant\\s*\\))\\s*+\
          (?!(?:\\w+\\s+)*(?:cbuffer|tbuffer|ConstantBuffer)\\b)(?:(?:uniform|const)\\s+)*\
          (?<type>[^;{}]*?(?:\\{[^{}]*})?)\\s*\\b(?<name>\\w+)\\s*(?::[^;:]*)?;\
          """);
  private static final Pattern LAYOUT = Pattern.compile("\\b(?:row_major|column_major|layout)\\b");

  private Respelling() {}

  static String of(String preprocessed) {
    String text = preprocessed;
    for (MatchResult type : ORDERED_TYPE.matcher(text).results().toList()) {
      text = text.replaceAll("\\b" + type.group(2) + "\\s+\\w+\\s*[\\[;:]", type.group(1) + " $0");
    }
    text =
        OFFSET
            .matcher(text)
            .replaceAll(offset -> sameLines(offset, "layout(offset = " + offset.group(1) + ")"));
    text =
        IMAGE_FORMAT
            .matcher(text)
            .replaceAll(format -> sameLines(format, "spv::format_" + format.group(1)));
    text = BINDING.matcher(text).replaceAll("$0" + Registers.EXPLICIT + " + ");
    text =
        PUSH_CONSTANTS
            .matcher(text)
            .replaceAll(push -> sameLines(push, push.group("attribute") + wrapped(push, "")));
    Map<String, String> structs = Structs.of(text);
    text = BASE.matcher(text).replaceAll(struct -> sameLines(struct, inheriting(struct, structs)));
    Set<String> unwrapped = unwrappable(text, structs);
    return CONSTANT_BUFFER
        .matcher(text)
        .replaceAll(
            buffer ->
                sameLines(
                    buffer,
                    unwrapped.contains(buffer.group("type"))
                        ? buffer.group()
                        : wrapped(buffer, buffer.group("register"))));
  }

  /** glslang reads the name of a base, and leaves its members out. */
  private static String inheriting(MatchResult struct, Map<String, String> structs) {
    String members = structs.get(struct.group(2));
    return members == null
        ? struct.group()
        : struct.group(1) + " {" + members.replaceAll("(?m)^[ \\t]*#.*|\\n", " ");
  }

  /**
   * glslang drops the layout of a {@code ConstantBuffer}'s own members, but not that of a struct in
   * a {@code cbuffer}. These are the types with a use that cannot be written so, such as an array.
   */
  private static Set<String> unwrappable(String text, Map<String, String> structs) {
    Set<String> types = new HashSet<>();
    for (Matcher buffer = CONSTANT_BUFFER.matcher(text); buffer.find(); ) {
      if (buffer.group("register") == null) {
        types.add(buffer.group("type"));
        Matcher layout = LAYOUT.matcher(structs.getOrDefault(buffer.group("type"), ""));
        if (layout.find()) {
          throw HlslSource.refusal(
              buffer.group("name")
                  + " is not a single ConstantBuffer, and so its members cannot have "
                  + layout.group().replace("layout", "vk::offset"),
              "move that member into a struct inside " + buffer.group("type"));
        }
      }
    }
    return types;
  }

  private static String wrapped(MatchResult variable, String register) {
    String name = variable.group("name");
    return " cbuffer %s%s %s { %s %s; };"
        .formatted(WrappedBlock.PREFIX, name, register, variable.group("type"), name);
  }

  private static String sameLines(MatchResult old, String text) {
    int lost = (int) (old.group().lines().count() - text.lines().count());
    return Matcher.quoteReplacement(text + "\n".repeat(Math.max(0, lost)));
  }
}
