/** Finds what is in the drop folders, copies it privately and validates the copy. */
@NullMarked
package dev.plinth.launcher.drop;

import org.jspecify.annotations.NullMarked;
