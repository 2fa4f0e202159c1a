package dev.plinth.blueprint.graph;

import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A pin of a node. A wire is kept at one end only, the one that depends on the other: an exec
 * output or a data input.
 */
public final class Pin {
  private final Node node;
  private final PinText text;
  private final List<Pin> links = new ArrayList<>(1);
  private String literal;
  private @Nullable Pin replacement;
  private boolean read;

  Pin(Node node, PinText text) {
    this.node = node;
    this.text = text;
    this.literal = text.literal();
  }

  public Node node() {
    return node;
  }

  public PinText text() {
    return text;
  }

  public String name() {
    return text.name();
  }

  public Type type() {
    return text.type();
  }

  public boolean isOutput() {
    return text.output();
  }

  public boolean isExec() {
    return text.type().kind() == Kind.EXEC;
  }

  /** Whether wires are kept at this end. */
  public boolean holdsLinks() {
    return isExec() == isOutput();
  }

  /** Whether any input takes this output's value. Known once the wires are resolved. */
  public boolean isRead() {
    return read;
  }

  /** The value of an input without a wire. */
  public String literal() {
    return literal;
  }

  /** The live list of the pins that it leads to, or takes its value from. */
  public List<Pin> links() {
    return links;
  }

  /**
   * Adds a wire. To link to another pin that holds links is to take over its wire or its literal.
   */
  public void link(Pin other) {
    links.add(other);
  }

  /** Sends every wire that ends at this exec input or data output on to another pin. */
  public void replaceWith(Pin other) {
    replacement = other;
  }

  /**
   * Makes each wire go straight to its real end, past every replacement.
   *
   * @throws NodeError if a wire leads only to itself
   */
  public void resolve() {
    if (links.isEmpty()) {
      return;
    }
    List<Pin> written = List.copyOf(links);
    links.clear();
    for (Pin link : written) {
      Pin end = link.end();
      if (end.holdsLinks()) {
        literal = end.literal;
      } else {
        end.read = end.isOutput();
        links.add(end);
      }
    }
  }

  /** An error at this pin. */
  public NodeError error(String code, String message) {
    return new NodeError(node, name(), code, message);
  }

  private @Nullable Pin next() {
    return replacement != null
        ? replacement
        : holdsLinks() && !links.isEmpty() ? links.getFirst() : null;
  }

  private Pin end() {
    if (next() == null) {
      return this;
    }
    Set<Pin> passed = new HashSet<>();
    Pin end = this;
    for (Pin next = next(); next != null; next = end.next()) {
      if (!passed.add(end)) {
        throw error("blueprint-cycle", "the wire leads back to itself");
      }
      end = next;
    }
    // Shortened, so that a long run of reroutes is walked once.
    for (Pin pin : passed) {
      pin.replacement = end;
    }
    return end;
  }
}
