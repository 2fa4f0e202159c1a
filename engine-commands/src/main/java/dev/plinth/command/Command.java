package dev.plinth.command;

/**
 * One command: a class with picocli's annotations, made afresh for each call. The first line of its
 * description is its summary in the help.
 *
 * <p>The host adds {@code --json}, {@code --debug}, {@code --help}, {@code --root} and {@code
 * --project}. A {@link dev.plinth.PlinthException} or an I/O failure is printed without a stack
 * trace and exits 2. Ctrl-C interrupts the command's thread, and the host then waits briefly.
 */
public interface Command {
  /** Does the work and returns what to print. */
  Result run(Invocation invocation) throws Exception;
}
