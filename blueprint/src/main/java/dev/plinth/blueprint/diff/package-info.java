/** What differs between two versions of a Blueprint. */
@NullMarked
package dev.plinth.blueprint.diff;

import org.jspecify.annotations.NullMarked;
