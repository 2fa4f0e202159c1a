/** The {@code plinth} process. */
@NullMarked
package dev.plinth.launcher;

import org.jspecify.annotations.NullMarked;
