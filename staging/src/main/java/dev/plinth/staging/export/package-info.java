/** Chooses the files of a project that the public may see. */
@NullMarked
package dev.plinth.staging.export;

import org.jspecify.annotations.NullMarked;
