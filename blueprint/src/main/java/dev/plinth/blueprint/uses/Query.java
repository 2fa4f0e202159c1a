package dev.plinth.blueprint.uses;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.graph.Fields;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What to look for. Letter case and spaces do not count, as in the editor's search. */
public final class Query {
  private static final Pattern HIDDEN_PREFIX = Pattern.compile("^(K2_|Receive)");

  private final String owner;
  private final String name;
  private final String stem;
  private final boolean exact;

  /** Takes a name or {@code Class.Member}; a path counts by its last name. */
  public Query(String text, boolean exact) {
    String plain = fold(text.contains("/") ? Fields.objectName(text) : text);
    int dot = plain.indexOf('.');
    owner = plain.substring(0, Math.max(0, dot));
    name = plain.substring(dot + 1);
    // An asset stores Door_2 as Door and a number.
    stem = name.replaceFirst("_?\\d*$", "");
    this.exact = exact;
    if (name.isEmpty()) {
      throw new PlinthException(
          "blueprint-value", "there is no name to find", "give a function, a variable or a class");
    }
  }

  /** Whether an asset with these names can hold a match. */
  public boolean mayBeIn(List<String> names) {
    for (String each : names) {
      if (each.length() >= stem.length() && fold(each).contains(stem)) {
        return true;
      }
    }
    return false;
  }

  boolean matchesClass(String className) {
    return owner.isEmpty() && matches(className);
  }

  boolean matchesMember(String className, String member) {
    return (owner.isEmpty() || owner.equals(fold(className)))
        && (matches(member) || (exact && matches(HIDDEN_PREFIX.matcher(member).replaceFirst(""))));
  }

  private boolean matches(String word) {
    String folded = fold(word);
    return exact ? folded.equals(name) : folded.contains(name);
  }

  private static String fold(String text) {
    return text.replace(" ", "").toLowerCase(Locale.ROOT);
  }
}
