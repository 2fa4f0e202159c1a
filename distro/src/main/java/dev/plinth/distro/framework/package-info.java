/** Embedded Felix, and the private folder of one run. */
@NullMarked
package dev.plinth.distro.framework;

import org.jspecify.annotations.NullMarked;
