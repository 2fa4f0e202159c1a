/** Reads a repository's history and staged changes, and writes nothing. */
@NullMarked
package dev.plinth.staging.git;

import org.jspecify.annotations.NullMarked;
