/** Gathers files from a project, and replaces an output folder with them safely. */
@NullMarked
package dev.plinth.staging.output;

import org.jspecify.annotations.NullMarked;
