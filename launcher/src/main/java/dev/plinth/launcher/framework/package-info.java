/** Embedded Felix, and the private folder of one run. */
@NullMarked
package dev.plinth.launcher.framework;

import org.jspecify.annotations.NullMarked;
