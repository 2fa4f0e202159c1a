/** Log categories, and where their lines go. */
@NullMarked
package dev.plinth.core.log;

import org.jspecify.annotations.NullMarked;
