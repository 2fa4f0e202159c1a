/** Reads a class from its files: graph text, a whole-asset export, and the ini beside them. */
@NullMarked
package dev.plinth.blueprint.source;

import org.jspecify.annotations.NullMarked;
