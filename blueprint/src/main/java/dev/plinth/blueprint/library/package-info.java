/** The functions that graphs may call, under the names that Unreal's nodes give them. */
@NullMarked
package dev.plinth.blueprint.library;

import org.jspecify.annotations.NullMarked;
