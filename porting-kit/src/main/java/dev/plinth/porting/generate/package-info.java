/** Writes a new platform or game from the templates. */
@NullMarked
package dev.plinth.porting.generate;

import org.jspecify.annotations.NullMarked;
