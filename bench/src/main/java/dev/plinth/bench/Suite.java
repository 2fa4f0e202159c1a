package dev.plinth.bench;

import java.nio.file.Path;

/** The measurements of one feature. */
public interface Suite {
  /** The word that picks it on the command line. */
  String name();

  /** The heading of its section of the performance page. */
  String title();

  /** Measures, checking that both sides really did the work. The folder is empty and temporary. */
  void run(Report report, Path work) throws Exception;
}
