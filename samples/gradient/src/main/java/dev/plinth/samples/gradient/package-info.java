/** The smallest game, once in each of the two ways to meet a platform. */
@NullMarked
package dev.plinth.samples.gradient;

import org.jspecify.annotations.NullMarked;
