package dev.plinth.launcher.dispatch;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options that every command takes. */
public final class CommonOptions {
  public static final String JSON = "--json";
  static final String DEBUG = "--debug";

  private CommonOptions() {}

  /** Whether it is one that takes no value. */
  public static boolean isFlag(String argument) {
    return argument.equals(JSON) || argument.equals(DEBUG);
  }

  public static boolean isHelp(String argument) {
    return argument.equals("--help") || argument.equals("-h");
  }

  public static boolean isVersion(String argument) {
    return argument.equals("--version") || argument.equals("-V");
  }

  static void addTo(CommandSpec spec) {
    spec.addOption(OptionSpec.builder(JSON).description("Print the result as JSON.").build());
    spec.addOption(
        OptionSpec.builder(DEBUG).description("Show a stack trace with an error.").build());
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
  }
}
