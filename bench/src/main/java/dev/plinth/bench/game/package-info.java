/** The game loop and the HAL, beside AWT and direct native calls. */
@NullMarked
package dev.plinth.bench.game;

import org.jspecify.annotations.NullMarked;
