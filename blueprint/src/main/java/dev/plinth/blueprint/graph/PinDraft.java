package dev.plinth.blueprint.graph;

import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.List;

/** A pin of a node that is being built. */
public final class PinDraft {
  final NodeDraft node;
  final String name;
  final boolean output;
  final List<PinDraft> links = new ArrayList<>();
  private final Type type;
  private final String id;
  private String extra = "";

  PinDraft(NodeDraft node, String name, boolean output, Type type, String id) {
    this.node = node;
    this.name = name;
    this.output = output;
    this.type = type;
    this.id = id;
  }

  public Type type() {
    return type;
  }

  /** Wires it to another pin. */
  public void wire(PinDraft other) {
    links.add(other);
    other.links.add(this);
  }

  /** Adds a field as the text has it, such as {@code PinType.bIsReference=True}. */
  public void with(String field) {
    extra += field + ",";
  }

  /** How other pins refer to it. */
  public String address() {
    return node.name() + " " + id;
  }

  String text() {
    String linked =
        links.isEmpty()
            ? ""
            : links.stream().map(PinDraft::address).collect(joining(",", "LinkedTo=(", ",),"));
    return "   CustomProperties Pin (PinId="
        + id
        + ",PinName="
        + Fields.quote(name)
        + (output ? ",Direction=\"EGPD_Output\"," : ",")
        + PinTypes.write(type, "PinType.")
        + ","
        + extra
        + linked
        + ")\n";
  }
}
