package dev.plinth.blueprint.graph;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A node that is being built. Each method changes it and returns it, unless it says otherwise. */
public final class NodeDraft {
  private final String kind;
  private final int number;
  private final Map<String, String> properties = new LinkedHashMap<>();
  private final List<PinDraft> pins = new ArrayList<>();

  NodeDraft(String kind, int number) {
    this.kind = kind;
    this.number = number;
    properties.put("NodePosX", String.valueOf(number % 8 * 288));
    properties.put("NodePosY", String.valueOf(number / 8 * 176));
  }

  /** Its name in the text. */
  public String name() {
    return kind + "_" + number;
  }

  /** Sets a property, whose value is written as it is given. */
  @CanIgnoreReturnValue
  public NodeDraft set(String key, String value) {
    properties.put(key, value);
    return this;
  }

  /** Adds the exec pins {@code execute} and {@code then}. */
  @CanIgnoreReturnValue
  public NodeDraft impure() {
    return entrances("execute").exits("then");
  }

  /** Adds exec inputs. */
  @CanIgnoreReturnValue
  public NodeDraft entrances(String... names) {
    Arrays.stream(names).forEach(name -> add(name, false, Type.EXEC));
    return this;
  }

  /** Adds exec outputs. */
  @CanIgnoreReturnValue
  public NodeDraft exits(String... names) {
    Arrays.stream(names).forEach(name -> add(name, true, Type.EXEC));
    return this;
  }

  /**
   * Adds an input that has its value's type: a pin, a node's first value, a number, a bool or a
   * string.
   */
  @CanIgnoreReturnValue
  public NodeDraft in(String name, Object value) {
    return in(
        name,
        switch (value) {
          case NodeDraft node -> node.value().type();
          case PinDraft pin -> pin.type();
          case Boolean _ -> Type.BOOL;
          case Integer _ -> Type.INT;
          case Long _ -> Type.INT64;
          case Double _ -> Type.REAL;
          default -> Type.STRING;
        },
        value);
  }

  /** Adds an input of a type. A value that is no pin or node is written as its default. */
  @CanIgnoreReturnValue
  public NodeDraft in(String name, Type type, Object value) {
    PinDraft pin = add(name, false, type);
    switch (value) {
      case NodeDraft node -> pin.wire(node.value());
      case PinDraft source -> pin.wire(source);
      default -> pin.with("DefaultValue=" + Fields.quote(value.toString()));
    }
    return this;
  }

  /** Adds a data output. */
  @CanIgnoreReturnValue
  public NodeDraft out(String name, Type type) {
    add(name, true, type);
    return this;
  }

  /** Wires its first exit to a node, and returns that node. */
  @CanIgnoreReturnValue
  public NodeDraft then(NodeDraft next) {
    first(pin -> pin.output && isExec(pin)).wire(next.entrance());
    return next;
  }

  /** Wires an exit to a node. */
  @CanIgnoreReturnValue
  public NodeDraft on(String exit, NodeDraft next) {
    pin(exit).wire(next.entrance());
    return this;
  }

  /** The pin of a name. */
  public PinDraft pin(String name) {
    return first(pin -> pin.name.equals(name));
  }

  /** Its first data output. */
  public PinDraft value() {
    return first(
        pin ->
            pin.output && !isExec(pin) && !(pin.name.equals("OutputDelegate") && pins.size() > 2));
  }

  String text() {
    StringBuilder text =
        new StringBuilder(
            "Begin Object Class=/Script/BlueprintGraph." + kind + " Name=\"" + name() + "\"\n");
    properties.forEach(
        (key, value) -> text.append("   ").append(key).append('=').append(value).append('\n'));
    pins.forEach(pin -> text.append(pin.text()));
    if (kind.startsWith("K2Node_Function") || kind.equals("K2Node_CustomEvent")) {
      pins.stream()
          .filter(pin -> !isExec(pin) && !pin.name.equals("OutputDelegate"))
          .forEach(
              pin ->
                  text.append("   CustomProperties UserDefinedPin (PinName=")
                      .append(Fields.quote(pin.name))
                      .append(",PinType=(")
                      .append(PinTypes.write(pin.type(), ""))
                      .append("),DesiredPinDirection=")
                      .append(pin.output ? "EGPD_Output" : "EGPD_Input")
                      .append(")\n"));
    }
    return text.append("End Object\n").toString();
  }

  private PinDraft entrance() {
    return first(pin -> !pin.output && isExec(pin));
  }

  @CanIgnoreReturnValue
  private PinDraft add(String name, boolean output, Type type) {
    HexFormat hex = HexFormat.of().withUpperCase();
    PinDraft pin =
        new PinDraft(
            this,
            name,
            output,
            type,
            hex.toHexDigits(number + 1L) + hex.toHexDigits(pins.size() + 1L));
    pins.add(pin);
    return pin;
  }

  private PinDraft first(Predicate<PinDraft> wanted) {
    return pins.stream()
        .filter(wanted)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name() + " has no such pin"));
  }

  private static boolean isExec(PinDraft pin) {
    return pin.type().kind() == Kind.EXEC;
  }
}
