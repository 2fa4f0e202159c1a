/** The quick path: creates a class's properties and function signatures, and no code. */
@NullMarked
package dev.plinth.blueprint.skeleton;

import org.jspecify.annotations.NullMarked;
