/** Which files make up a hierarchy, and where they are found. */
@NullMarked
package dev.plinth.engine.config.layers;

import org.jspecify.annotations.NullMarked;
