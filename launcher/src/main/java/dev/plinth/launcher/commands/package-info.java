/** The commands that inspect and change the drop folder. */
@NullMarked
package dev.plinth.launcher.commands;

import org.jspecify.annotations.NullMarked;
