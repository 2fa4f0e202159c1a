/** The {@code config} commands. */
@NullMarked
package dev.plinth.core.config.commands;

import org.jspecify.annotations.NullMarked;
