/** Finds lines that do not do what they seem to. */
@NullMarked
package dev.plinth.engine.config.lint;

import org.jspecify.annotations.NullMarked;
