/** The commands: audit, export and stage. */
@NullMarked
package dev.plinth.staging.commands;

import org.jspecify.annotations.NullMarked;
