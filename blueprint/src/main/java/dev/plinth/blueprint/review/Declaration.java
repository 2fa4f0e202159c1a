package dev.plinth.blueprint.review;

import java.util.Map;

/**
 * One thing that a Blueprint has beside its graphs, as people read it.
 *
 * @param guid what tracks it through a rename, or empty
 * @param type its type or class, or empty
 * @param value its default where that fits one line, or empty
 * @param settings all else about it, a line each
 */
public record Declaration(
    Section section,
    String name,
    String guid,
    String type,
    String value,
    Map<String, String> settings) {
  /** What is declared, in the order in which it is shown. */
  public enum Section {
    ENTRY("entry", "entries"),
    MEMBER("member", "members"),
    VARIABLE("variable", "variables"),
    COMPONENT("component", "components"),
    INHERITED_COMPONENT("inherited component", "inherited components"),
    WIDGET("widget", "widgets"),
    ANIMATION("animation", "animations"),
    TIMELINE("timeline", "timelines"),
    DEFAULT("default", "defaults");

    private final String word;
    private final String heading;

    Section(String word, String heading) {
      this.word = word;
      this.heading = heading;
    }

    public String heading() {
      return heading;
    }

    @Override
    public String toString() {
      return word;
    }
  }

  /** Its name, type and value, as {@code Health: real = 100}. */
  public String line() {
    return name + (type.isEmpty() ? "" : ": " + type) + (value.isEmpty() ? "" : " = " + value);
  }
}
