/** From the lines of those files to values. Nothing here touches a disk. */
@NullMarked
package dev.plinth.engine.config.merge;

import org.jspecify.annotations.NullMarked;
