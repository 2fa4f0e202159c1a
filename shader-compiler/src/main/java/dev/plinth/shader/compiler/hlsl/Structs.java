package dev.plinth.shader.compiler.hlsl;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the structs of some HLSL that has no comments. */
public final class Structs {
  private static final Pattern STRUCT =
      Pattern.compile(
          "\\b(?:struct|class)\\s+(\\w+)\\s*(?::\\s*(\\w+)\\s*)?\\{((?:[^{}]+|\\{[^{}]*})*+)}");

  private Structs() {}

  /** The text of each struct's members, with those of its base first, by its name. */
  public static Map<String, String> of(String text) {
    Map<String, String> members = new HashMap<>();
    for (Matcher struct = STRUCT.matcher(text); struct.find(); ) {
      members.put(struct.group(1), members.getOrDefault(struct.group(2), "") + struct.group(3));
    }
    return members;
  }
}
