/** Finds, parses and runs a command, for every interface. */
@NullMarked
package dev.plinth.launcher.dispatch;

import org.jspecify.annotations.NullMarked;
