package dev.plinth.blueprint.graph;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One {@code Begin Object} block. Property names ignore case. It does not change after parsing. */
public final class TextObject {
  private static final List<String> REFERENCES =
      List.of("FunctionReference", "VariableReference", "EventReference", "DelegateReference");

  final Map<String, List<String>> properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  final List<PinText> pins = new ArrayList<>();
  final List<TextObject> children = new ArrayList<>();
  final Map<String, TextObject> childrenByName = new HashMap<>();
  private final String kind;
  private final String name;
  private final int line;
  private String place;
  private volatile @Nullable Fields reference;
  private volatile @Nullable Map<String, List<PinText>> byParent;

  TextObject(String kind, String name, int line) {
    this.kind = kind;
    this.name = name;
    this.line = line;
    this.place = name;
  }

  /**
   * An object that was read from an asset, which has no lines.
   *
   * @param place how a message names it
   * @param properties each one's items, or its single value, as the text would have them
   * @param pins each one's fields, as the text would have them
   */
  public static TextObject of(
      String kind,
      String name,
      String place,
      Map<String, List<String>> properties,
      List<Fields> pins,
      List<TextObject> children) {
    TextObject object = new TextObject(kind, name, 0);
    object.place = place;
    object.properties.putAll(properties);
    pins.forEach(pin -> object.pins.add(PinText.of(pin)));
    object.children.addAll(children);
    children.forEach(child -> object.childrenByName.put(child.name, child));
    return object;
  }

  /** Its class without the package, such as {@code K2Node_IfThenElse}. */
  public String kind() {
    return kind;
  }

  public String name() {
    return name;
  }

  /** How a message names it: in text by its name, and in an asset as {@code Graph/Name}. */
  public String place() {
    return place;
  }

  /** The names of its properties. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(properties.keySet());
  }

  /** The line of its header, counted from 1; 0 in an asset. */
  public int line() {
    return line;
  }

  /** A property as it was written, or empty. */
  public String raw(String key) {
    List<String> values = all(key);
    return values.isEmpty() ? "" : values.getLast();
  }

  /** The values of {@code Key(0)}, {@code Key(1)} and so on, as they were written. */
  public List<String> all(String key) {
    return properties.getOrDefault(key, List.of());
  }

  /** A property without its quotes, or empty. */
  public String text(String key) {
    return Fields.unquote(raw(key));
  }

  /** The path of the macro that it instances, or empty. */
  public String macro() {
    return Fields.path(Fields.of(raw("MacroGraphReference")).raw("MacroGraph"));
  }

  /** The fields of its reference to a function, a variable, an event or a dispatcher. */
  public Fields reference() {
    Fields known = reference;
    if (known == null) {
      String written = "";
      for (int i = 0; i < REFERENCES.size() && written.isEmpty(); i++) {
        written = raw(REFERENCES.get(i));
      }
      known = Fields.of(written);
      reference = known;
    }
    return known;
  }

  /** The name of what it calls, reads or defines, or empty. */
  public String member() {

    String custom = text("CustomFunctionName");
    String member = custom.isEmpty() ? reference().text("MemberName") : custom;
    return member.isEmpty() ? text("SignatureName") : member;
  }

  /** The objects inside it. */
  public List<TextObject> children() {
    return Collections.unmodifiableList(children);
  }

  /** The objects inside it that a list property refers to. */
  public List<TextObject> listed(String key) {
    return all(key).stream()
        .map(reference -> childrenByName.get(Fields.objectName(reference)))
        .filter(Objects::nonNull)
        .toList();
  }

  /** Its pins, in either the early or the present form. */
  public List<PinText> pins() {
    return Collections.unmodifiableList(pins);
  }

  /** The pins that one of its pins was split into. Each has a longer name, so they form no ring. */
  public List<PinText> partsOf(PinText whole) {
    Map<String, List<PinText>> known = byParent;
    if (known == null) {
      known =
          pins.stream().filter(pin -> !pin.parent().isEmpty()).collect(groupingBy(PinText::parent));
      byParent = known;
    }
    return known.getOrDefault(whole.id(), List.of()).stream()
        .filter(
            part -> !part.id().equals(whole.id()) && part.name().length() > whole.name().length())
        .toList();
  }
}
