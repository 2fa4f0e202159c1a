package dev.plinth.engine.extract;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a value stands in JSON that is known to be well formed. Gson gives no offsets, and an edit
 * must keep the layout and the comments of the rest.
 *
 * @param lead where the white space before it starts
 * @param fields an object's, by name in any letter case
 * @param items an array's
 * @param commas the offset of the comma after each item that has one
 */
record JsonSpan(
    String source,
    int lead,
    int start,
    int end,
    Map<String, JsonSpan> fields,
    List<JsonSpan> items,
    List<Integer> commas) {
  /** As lenient as the reader of descriptors, which also takes #, single quotes, ; and =. */
  private static final Pattern TOKEN =
      Pattern.compile(
          """
          (?s)((?://|#)[^\\r\\n]*+\\s*+|/\\*.*?\\*/)\
          |"(?:[^"\\\\]++|\\\\.)*+"|'(?:[^'\\\\]++|\\\\.)*+'\
          |=>|[{}\\[\\],;:=]|[^ \\t\\r\\n{}\\[\\],;:=#/]++\
          """);

  private record Token(String text, int lead, int start, int end) {}

  static JsonSpan of(String source) {
    Deque<Token> tokens = new ArrayDeque<>();
    int lead = 0;
    for (Matcher token = TOKEN.matcher(source); token.find(); lead = token.end()) {
      if (token.group(1) == null) {
        tokens.add(new Token(token.group(), lead, token.start(), token.end()));
      }
    }
    return value(source, tokens);
  }

  /** As it is written. */
  String raw() {
    return source.substring(start, end);
  }

  /** A scalar without its quotes. */
  String text() {
    return unquoted(raw());
  }

  Optional<JsonSpan> field(String name) {
    return Optional.ofNullable(fields.get(name));
  }

  /** Marks the characters to delete for an array to lose some items. */
  void cut(Predicate<JsonSpan> unwanted, BitSet deleted) {
    int lastKept = -1;
    for (int i = 0; i < items.size(); i++) {
      JsonSpan item = items.get(i);
      boolean leads = lastKept < 0 && i + 1 < items.size();
      if (!unwanted.test(item)) {
        lastKept = i;
      } else {
        deleted.set(leads ? item.start : item.lead, item.end);
        if (i < commas.size()) {
          deleted.set(commas.get(i));
        }
        if (leads) {
          deleted.set(items.get(i + 1).lead, items.get(i + 1).start);
        }
      }
    }
    if (lastKept >= 0 && lastKept < items.size() - 1) {
      deleted.set(commas.get(lastKept));
    }
  }

  private static String unquoted(String token) {
    return token.replaceFirst("(?s)^([\"'])(.*)\\1$", "$2").strip();
  }

  private static JsonSpan value(String source, Deque<Token> tokens) {
    Token first = tokens.pop();
    Token last = first;
    Map<String, JsonSpan> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<JsonSpan> items = new ArrayList<>();
    List<Integer> commas = new ArrayList<>();
    if (first.text.equals("{") || first.text.equals("[")) {
      while (tokens.size() > 1 && !"]}".contains(tokens.getFirst().text)) {
        if (",;".contains(tokens.getFirst().text)) {
          commas.add(tokens.pop().start);
        } else if (first.text.equals("[") || tokens.size() < 3) {
          items.add(value(source, tokens));
        } else {
          String name = unquoted(tokens.pop().text);
          tokens.pop();
          fields.put(name, value(source, tokens));
        }
      }
      last = tokens.isEmpty() ? first : tokens.pop();
    }
    return new JsonSpan(source, first.lead, first.start, last.end, fields, items, commas);
  }
}
