/** The {@code paths} command. */
@NullMarked
package dev.plinth.core.paths;

import org.jspecify.annotations.NullMarked;
