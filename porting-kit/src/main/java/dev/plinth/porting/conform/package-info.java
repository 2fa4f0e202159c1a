/** Runs the HAL contracts and the unload check in a process of their own. */
@NullMarked
package dev.plinth.porting.conform;

import org.jspecify.annotations.NullMarked;
