/** Finds terms in bytes, as words of identifiers. */
@NullMarked
package dev.plinth.staging.search;

import org.jspecify.annotations.NullMarked;
