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
    return new PinText(
        f.text("PinId"),
        f.text("PinName"),
        f.text("Direction").equalsIgnoreCase("EGPD_Output"),
        PinTypes.read(f, true),
        literal(f.text("DefaultValue"), f.raw("DefaultObject"), f.raw("DefaultTextValue")),
        Fields.of(f.raw("LinkedTo")).values(),
        parent.substring(parent.lastIndexOf(' ') + 1),
        f.flag("bHidden"),
        f.flag("PinType.bIsReference") && !f.flag("PinType.bIsConst"),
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

  /** The words of a text value, which may be written as a call such as {@code INVTEXT("Hi")}. */
  public static String displayText(String written) {
    if (written.startsWith("NSLOCTEXT(")
        || written.startsWith("INVTEXT(")
        || written.startsWith("LOCTABLE(")) {
      List<String> arguments = Fields.of(written).values();
      return arguments.isEmpty() ? "" : Fields.unquote(arguments.getLast());
    }
    return Fields.unquote(written);
  }

  private static String literal(String value, String object, String text) {
    String path = Fields.path(object);
    return !text.isEmpty() ? displayText(text) : path.isEmpty() ? value : path;
  }
}
