/**
 * The game loop, which keeps a game running while it and its platform come and go, and its
 * commands.
 */
@NullMarked
package dev.plinth.engine.game;

import org.jspecify.annotations.NullMarked;
