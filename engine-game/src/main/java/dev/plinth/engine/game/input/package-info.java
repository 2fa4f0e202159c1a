/** Turns a platform's key events into the actions and axes that a game reads. */
@NullMarked
package dev.plinth.engine.game.input;

import org.jspecify.annotations.NullMarked;
