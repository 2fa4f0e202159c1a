/** Puts a running host together. */
@NullMarked
package dev.plinth.launcher.host;

import org.jspecify.annotations.NullMarked;
