package dev.plinth.staging.commands;

import dev.plinth.Engine;
import dev.plinth.staging.secrets.Discovery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say what is confidential, and whether to show it. */
final class TermOptions {
  @Option(
      names = "--confidential",
      split = ",",
      paramLabel = "NAME",
      description = "Platforms that are confidential, installed or not.")
  List<String> confidential = new ArrayList<>();

  @Option(
      names = "--rules",
      paramLabel = "JAR",
      description = "Take terms from a platform's jar, folder or descriptor.")
  private List<Path> rules = new ArrayList<>();

  @Option(names = "--reveal", description = "Show the terms instead of masking them.")
  boolean reveal;

  /** What the engine and the options know. */
  Discovery discover(Engine engine) {
    return new Discovery().installed(engine).rules(rules).named(confidential);
  }
}
