/** Recordings: everything that reached a game from outside, frame by frame. */
@NullMarked
package dev.plinth.engine.game.replay;

import org.jspecify.annotations.NullMarked;
