/** Finds what is broken in an asset, as against what only needs Unreal. */
@NullMarked
package dev.plinth.blueprint.faults;

import org.jspecify.annotations.NullMarked;
