/** Chooses the files of a game for one platform, and writes them. */
@NullMarked
package dev.plinth.staging.stage;

import org.jspecify.annotations.NullMarked;
