package dev.plinth.blueprint.graph;

/**
 * What the editor shows of a pin, beyond what the compiler needs.
 *
 * @param label the name to show, or empty to show the pin's own
 * @param initial the default value that the node came with
 * @param advanced whether it is folded away until the node is opened
 * @param type its type as people read it, such as {@code class<Actor>}
 */
public record PinLook(String label, String initial, boolean advanced, String type) {
  static final PinLook NONE = new PinLook("", "", false, "");
}
