/** The immutable snapshot that readers see, and the events between two of them. */
@NullMarked
package dev.plinth.core.registry;

import org.jspecify.annotations.NullMarked;
