package dev.plinth.blueprint.source;

import dev.plinth.blueprint.value.Type;

/**
 * A member variable.
 *
 * @param guid what tracks it through a rename, or empty
 * @param component the class to spawn into it with its owner, or empty
 */
public record Variable(String name, Type type, String guid, String component) {}
