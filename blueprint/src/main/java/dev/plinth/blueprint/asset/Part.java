package dev.plinth.blueprint.asset;

import dev.plinth.internal.assets.Value;

/**
 * Something that an asset declares beside its graphs and variables.
 *
 * @param guid what tracks it through a rename, or empty
 * @param type the path or the name of its class, or empty
 * @param settings a struct of what differs from that class's defaults
 */
public record Part(Role role, String name, String guid, String type, Value settings) {
  /** What a part is. */
  public enum Role {
    COMPONENT,
    INHERITED_COMPONENT,
    WIDGET,
    ANIMATION,
    TIMELINE,
    ENUM_ENTRY,
    STRUCT_MEMBER
  }
}
