/** The {@code blueprint} commands. */
@NullMarked
package dev.plinth.blueprint.commands;

import org.jspecify.annotations.NullMarked;
