/** The commands of the kernel's own parts: the log and the paths. */
@NullMarked
package dev.plinth.engine.commands;

import org.jspecify.annotations.NullMarked;
