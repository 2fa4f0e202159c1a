package dev.plinth.ini;

import dev.plinth.PlinthException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The grammar of {@link StructValue}, one method a rule. */
final class StructParser {
  private final String source;
  private final boolean strict;
  private int at;

  StructParser(String source, boolean strict) {
    this.source = source;
    this.strict = strict;
  }

  StructValue whole() {
    if (peek() != '(') {
      return new StructValue("", source, List.of(), false);
    }
    StructValue value = value("", 0);
    peek();
    if (at < source.length()) {
      throw malformed("text follows the closing parenthesis");
    }
    return value;
  }

  private StructValue value(String name, int depth) {
    return switch (peek()) {
      case '(' -> group(name, depth + 1);
      case '"' -> new StructValue(name, string(), List.of(), false);
      default -> new StructValue(name, token(), List.of(), false);
    };
  }

  private StructValue group(String name, int depth) {
    if (depth > StructValue.MAX_DEPTH) {
      throw new PlinthException(
          "struct-too-deep", "a value nests past the limit of 64 levels", "flatten it");
    }
    int start = at++;
    List<StructValue> items = new ArrayList<>();
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    while (peek() != ')') {
      String field = fieldName();
      if (strict && !field.isEmpty() && !names.add(field)) {
        throw malformed("the build tool refuses the repeated field " + field);
      }
      items.add(value(field, depth));
      if (peek() == ',') {
        at++;
      } else if (peek() != ')') {
        throw malformed("a comma or a closing parenthesis is missing");
      }
    }
    return new StructValue(name, source.substring(start, ++at), items, true);
  }

  private String fieldName() {
    int end = at;
    while (end < source.length() && "=,()\"".indexOf(source.charAt(end)) < 0) {
      end++;
    }
    if (!source.startsWith("=", end)) {
      return "";
    }
    String name = source.substring(at, end).strip();
    at = end + 1;
    return name;
  }

  private String string() {
    int start = at++;
    while (at < source.length() && source.charAt(at) != '"') {
      at += !strict && source.charAt(at) == '\\' ? 2 : 1;
    }
    if (at >= source.length()) {
      throw malformed("a quote is not closed");
    }
    String written = source.substring(start, ++at);
    return strict ? IniValues.stripQuotes(written) : IniValues.unquote(written);
  }

  /** A token may hold quotes and parentheses of its own, as {@code INVTEXT("a,b")} does. */
  private String token() {
    int start = at;
    int open = 0;
    while (at < source.length() && (open > 0 || ",)".indexOf(source.charAt(at)) < 0)) {
      char c = source.charAt(at);
      if (c == '"') {
        string();
      } else {
        open += c == '(' ? 1 : c == ')' ? -1 : 0;
        at++;
      }
    }
    String token = source.substring(start, at).strip();
    if (strict
        && !token.chars().allMatch(c -> Character.isLetterOrDigit(c) || "_-.".indexOf(c) >= 0)) {
      throw malformed("the build tool needs quotes around a value like this");
    }
    return token;
  }

  private char peek() {
    while (at < source.length() && Character.isWhitespace(source.charAt(at))) {
      at++;
    }
    return at < source.length() ? source.charAt(at) : '\0';
  }

  private PlinthException malformed(String cause) {
    return new PlinthException(
        "struct-malformed",
        cause + " at character " + (Math.min(at, source.length()) + 1) + " of the value",
        "write it as (Name=Value,Other=\"text\")");
  }
}
