/** Finds classes in files, and decides which to compile again when files or bundles change. */
@NullMarked
package dev.plinth.blueprint.reload;

import org.jspecify.annotations.NullMarked;
