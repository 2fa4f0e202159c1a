/** Carries a game's fields from one build of its classes to the next. */
@NullMarked
package dev.plinth.engine.game.state;

import org.jspecify.annotations.NullMarked;
