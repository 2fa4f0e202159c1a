package dev.plinth.blueprint.graph;

import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A node of the compiler's own copy of a graph, which expansions may change. For one thread. */
public final class Node {
  private final String kind;
  private final TextObject text;
  private final String file;
  private final String id;
  private final List<Pin> pins = new ArrayList<>();
  private boolean pure = true;

  /**
   * A node without pins. The id names its state, and stays the same from one compile to the next.
   */
  public Node(String kind, TextObject text, String file, String id) {
    this.kind = kind;
    this.text = text;
    this.file = file;
    this.id = id;
  }

  /** Its class, or a standard macro's name after {@code Macro:}. */
  public String kind() {
    return kind;
  }

  /** Its properties. A node that an expansion made has those of the original. */
  public TextObject text() {
    return text;
  }

  public String name() {
    return text.name();
  }

  public String file() {
    return file;
  }

  public String id() {
    return id;
  }

  /** The live list of its pins. */
  public List<Pin> pins() {
    return pins;
  }

  /** Whether it has no exec pins, and so runs whenever a reader does. */
  public boolean isPure() {
    return pure;
  }

  /** Adds a pin. */
  public Pin add(PinText text) {
    Pin pin = new Pin(this, text);
    pins.add(pin);
    pure &= !pin.isExec();
    return pin;
  }

  /** Adds an unconnected pin. */
  public Pin add(String name, boolean output, Type type) {
    return add(new PinText("", name, output, type, "", List.of(), "", false, false, false));
  }

  /** The pin of a name, in any case, and a direction. */
  public Optional<Pin> find(String name, boolean output) {
    for (Pin pin : pins) {
      if (pin.isOutput() == output && pin.name().equalsIgnoreCase(name)) {
        return Optional.of(pin);
      }
    }
    return Optional.empty();
  }

  /** An input that this kind of node must have. */
  public Pin in(String name) {
    return find(name, false).orElseThrow(() -> lacks(name));
  }

  /** An output that this kind of node must have. */
  public Pin out(String name) {
    return find(name, true).orElseThrow(() -> lacks(name));
  }

  /**
   * The data inputs, split ones included, without {@code self} and the pins that Unreal fills in.
   */
  public List<Pin> inputs() {
    return select(false, false);
  }

  /** The data outputs, without an event's own delegate. */
  public List<Pin> outputs() {
    return select(true, false);
  }

  /** The exec outputs. */
  public List<Pin> exits() {
    return select(true, true);
  }

  /** The exec inputs. */
  public List<Pin> entrances() {
    return select(false, true);
  }

  /** The first of {@link #inputs()}, which must exist. */
  public Pin input() {
    return inputs().stream().findFirst().orElseThrow(() -> lacks("an input"));
  }

  /** The first of {@link #outputs()}, which must exist. */
  public Pin output() {
    return outputs().stream().findFirst().orElseThrow(() -> lacks("an output"));
  }

  /** The fields of its reference to a function, a variable, an event or a dispatcher. */
  public Fields reference() {
    return text.reference();
  }

  /** The name of what it calls, reads or defines, or empty. */
  public String member() {
    return text.member();
  }

  /** An error at this node. */
  public NodeError error(String code, String message) {
    return new NodeError(this, "", code, message);
  }

  /** An error at a pin of this node. */
  public NodeError error(String pin, String code, String message) {
    return new NodeError(this, pin, code, message);
  }

  private NodeError lacks(String pin) {
    return new NodeError(
        this,
        pin,
        "blueprint-pin-absent",
        "the node lacks this pin; copy it again from the editor");
  }

  private List<Pin> select(boolean output, boolean exec) {
    List<Pin> chosen = new ArrayList<>(4);
    for (Pin pin : pins) {
      if (pin.isOutput() == output && pin.isExec() == exec && (exec || !isImplied(pin))) {
        chosen.add(pin);
      }
    }
    return chosen;
  }

  private boolean isImplied(Pin pin) {
    if (pin.isOutput()) {
      return pin.name().equals("OutputDelegate") && !pure;
    }
    return pin.name().equals("self")
        || pin.name().equals("LatentInfo")
        || pin.name().endsWith("WorldContextObject")
        || (pin.text().hidden() && !isSplit(pin));
  }

  /** The editor hides a pin that is split, and shows its parts. */
  private boolean isSplit(Pin pin) {
    String id = pin.text().id();
    return !id.isEmpty() && text.pins().stream().anyMatch(part -> part.parent().equals(id));
  }
}
