package dev.plinth.blueprint.graph;

import dev.plinth.blueprint.value.Type;
import java.util.List;

/**
 * A pin as the text gives it.
 *
 * @param literal the default value, or empty
 * @param links the other ends, each as a node's name, a space and a pin's id
 * @param parent the id of the struct pin that this one was split from, or empty
 */
public record PinText(
    String id,
    String name,
    boolean output,
    Type type,
    String literal,
    List<String> links,
    String parent,
    boolean hidden,
    boolean reference,
    boolean orphaned) {
  /** Reads a {@code CustomProperties Pin} line. */
  static PinText of(Fields f) {
    String parent = f.raw("ParentPin");
    Type type = PinTypes.read(f, true);
    return new PinText(
        f.text("PinId"),
        f.text("PinName"),
        f.text("Direction").equalsIgnoreCase("EGPD_Output"),
        type,
        literal(f.text("DefaultValue"), f.raw("DefaultObject"), f.raw("DefaultTextValue")),
        Fields.of(f.raw("LinkedTo")).values(),
        parent.substring(parent.lastIndexOf(' ') + 1),
        f.flag("bHidden"),
        // A draw advances a stream, even through a constant reference.
        f.flag("PinType.bIsReference")
            && (!f.flag("PinType.bIsConst") || type.name().equals("RandomStream")),
        f.flag("bOrphanedPin"));
  }

  /** Reads an {@code EdGraphPin} object of early UE4. */
  static PinText of(TextObject pin) {
    Fields type = Fields.of(pin.raw("PinType"));
    return new PinText(
        pin.name(),
        pin.text("PinName"),
        pin.text("Direction").equalsIgnoreCase("EGPD_Output"),
        PinTypes.read(type, false),
        literal(pin.text("DefaultValue"), pin.raw("DefaultObject"), pin.raw("DefaultTextValue")),
        pin.all("LinkedTo").stream().map(link -> Fields.path(link).replace('.', ' ')).toList(),
        Fields.objectName(pin.raw("ParentPin")),
        pin.text("bHidden").equalsIgnoreCase("true"),
        type.flag("bIsReference") && !type.flag("bIsConst"),
        false);
  }

  /** The name of the member that this pin carries, having been split from a struct's. */
  public String memberOf(PinText whole) {
    return name.startsWith(whole.name + "_") ? name.substring(whole.name.length() + 1) : name;
  }

  /**
   * The words of a text value, which may be written as a call such as {@code INVTEXT("Hi")}. One
   * whose words are elsewhere, as in a string table, stays as it is written.
   */
  public static String displayText(String written) {
    String form = written.substring(0, Math.max(0, written.indexOf('(')));
    boolean formats = form.equals("LOCGEN_FORMAT_NAMED") || form.equals("LOCGEN_FORMAT_ORDERED");
    if (!formats && !form.equals("NSLOCTEXT") && !form.equals("INVTEXT")) {
      return Fields.unquote(written);
    }
    List<String> parts = Fields.of(written).values().stream().map(PinText::displayText).toList();
    String words = parts.isEmpty() ? "" : formats ? parts.getFirst() : parts.getLast();
    int step = form.endsWith("NAMED") ? 2 : 1;
    for (int i = step; formats && i < parts.size(); i += step) {
      words = words.replace("{" + (step == 2 ? parts.get(i - 1) : i - 1) + "}", parts.get(i));
    }
    return words;
  }

  private static String literal(String value, String object, String text) {
    String path = Fields.path(object);
    return !text.isEmpty() ? displayText(text) : path.isEmpty() ? value : path;
  }
}
