/** The {@code config} commands. */
@NullMarked
package dev.plinth.engine.config.commands;

import org.jspecify.annotations.NullMarked;
