/** Whose code the host loads, and when. */
@NullMarked
package dev.plinth.launcher.trust;

import org.jspecify.annotations.NullMarked;
