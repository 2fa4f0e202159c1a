/** Whose code the host loads, and when. */
@NullMarked
package dev.plinth.distro.trust;

import org.jspecify.annotations.NullMarked;
