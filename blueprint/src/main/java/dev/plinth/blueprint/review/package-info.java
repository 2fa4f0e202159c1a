/**
 * A Blueprint as a reader sees it, whether or not it compiles: what {@code show}, {@code diff} and
 * {@code find} work on.
 */
@NullMarked
package dev.plinth.blueprint.review;

import org.jspecify.annotations.NullMarked;
