/** A brick breaker. It plays in a field of 640 by 360 units, whatever the resolution. */
@NullMarked
package dev.plinth.samples.bricks;

import org.jspecify.annotations.NullMarked;
