/** Delivers events to listeners, in order and on one thread. */
@NullMarked
package dev.plinth.core.events;

import org.jspecify.annotations.NullMarked;
