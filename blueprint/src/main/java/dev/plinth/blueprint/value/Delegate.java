package dev.plinth.blueprint.value;

import org.jspecify.annotations.Nullable;

/** A function of an object, by name. It does nothing once the object is destroyed. */
public record Delegate(@Nullable ScriptObject target, String function) {}
