/** The Gogo shell, with Plinth's commands in it. */
@NullMarked
package dev.plinth.launcher.shell;

import org.jspecify.annotations.NullMarked;
