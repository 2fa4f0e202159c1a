package dev.plinth.launcher.dispatch;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Prints whatever a command threw as one line. */
public final class Failures {
  private static final int UNUSABLE = 2;
  private static final int INTERRUPTED = 130;

  private Failures() {}

  /** Returns the exit status. */
  public static int report(Throwable thrown, PrintWriter err, boolean debug) {
    Throwable cause =
        thrown instanceof UncheckedIOException e && e.getCause() != null ? e.getCause() : thrown;
    if (cause instanceof InterruptedException || cause instanceof ClosedByInterruptException) {
      return INTERRUPTED;
    }
    err.println("error: " + Table.printable(problemOf(cause).toString()));
    if (debug) {
      thrown.printStackTrace(err);
    }
    err.flush();
    return UNUSABLE;
  }

  private static Problem problemOf(Throwable thrown) {
    return switch (thrown) {
      case PlinthException e -> e.problem();
      case NoSuchFileException e -> at(e, "path-absent", "there is no such file", "check the path");
      case AccessDeniedException e ->
          at(e, "io", "permission is denied", "check its owner and mode");
      case FileSystemException e ->
          at(e, "io", Objects.toString(e.getReason(), e.getClass().getSimpleName()), "");
      case IOException e -> Problem.of("io", Objects.toString(e.getMessage(), e.toString()), "");
      case InvalidPathException e ->
          Problem.of("usage", e.getInput() + " is no path: " + e.getReason(), "check the path");
      case OutOfMemoryError _ ->
          Problem.of("out-of-memory", "the Java heap is full", "raise -Xmx in PLINTH_JAVA_OPTS");
      default ->
          Problem.of("internal", thrown.toString(), "run it again with --debug, and report that");
    };
  }

  private static Problem at(FileSystemException e, String code, String cause, String mend) {
    return new Problem(code, Objects.toString(e.getFile(), ""), 0, cause, mend);
  }
}
