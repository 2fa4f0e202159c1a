package dev.plinth.engine.config.commands;

import dev.plinth.PlinthException;
import dev.plinth.command.ConfigOptions;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigQuery;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name one key of one hierarchy. */
final class KeyArguments {
  static final String TYPE = "Engine, Game, Input or any other type.";
  static final String PLATFORM =
      "The platform (default: only the layers that all platforms share).";

  @Parameters(index = "0", paramLabel = "TYPE", description = TYPE)
  private String type;

  @Parameters(
      index = "1",
      paramLabel = "SECTION",
      description = "The section, with or without its brackets.")
  private String section;

  @Parameters(index = "2", paramLabel = "KEY", description = "The key.")
  private String key;

  @Option(names = "--platform", paramLabel = "NAME", description = PLATFORM)
  private @Nullable String platform;

  ConfigQuery query(ConfigOptions options) {
    return Inquiry.query(options, type, platform);
  }

  ConfigKey key() {
    if (section.isBlank() || key.isBlank()) {
      throw new PlinthException("usage", "the section or the key is empty", "see --help");
    }
    boolean bracketed = section.startsWith("[") && section.endsWith("]");
    return new ConfigKey(bracketed ? section.substring(1, section.length() - 1) : section, key);
  }
}
