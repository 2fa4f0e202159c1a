package dev.plinth.launcher.dispatch;

import dev.plinth.command.Command;

/**
 * A command that tries a platform's code. If that calls {@code System.exit}, the process waits
 * until the command has undone its work and printed its result.
 */
public interface Trial extends Command {}
