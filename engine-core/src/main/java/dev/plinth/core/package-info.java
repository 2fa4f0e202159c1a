/** Starts the engine inside an OSGi framework. */
@NullMarked
package dev.plinth.core;

import org.jspecify.annotations.NullMarked;
