/** The HAL of 64-bit Windows, on kernel32. */
@NullMarked
package dev.plinth.platform.windows;

import org.jspecify.annotations.NullMarked;
