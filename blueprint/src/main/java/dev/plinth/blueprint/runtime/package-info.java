/** Loaded classes, their objects and clock, and the operations that generated code calls. */
@NullMarked
package dev.plinth.blueprint.runtime;

import org.jspecify.annotations.NullMarked;
