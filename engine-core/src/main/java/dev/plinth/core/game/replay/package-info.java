/** Recordings: everything that reached a game from outside, frame by frame. */
@NullMarked
package dev.plinth.core.game.replay;

import org.jspecify.annotations.NullMarked;
