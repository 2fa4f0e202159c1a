package dev.plinth.launcher.dispatch;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.HostCommand;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.Spelling;
import dev.plinth.internal.code.ContextLoader;
import dev.plinth.launcher.control.Peers;
import dev.plinth.launcher.framework.EmbeddedFelix;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.osgi.framework.BundleReference;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * Finds, parses and runs one command, for the command line, the shell and embedding programs alike.
 *
 * @param console whether the writers are the process's own, which may be a terminal
 * @param here what the relative paths among the arguments start from
 */
public record CommandRunner(
    Engine engine, PrintWriter out, PrintWriter err, boolean console, Path here) {
  /** For a caller in this process. */
  public CommandRunner(Engine engine, PrintWriter out, PrintWriter err, boolean console) {
    this(engine, out, err, console, Path.of(""));
  }

  /** Returns the exit status, and throws nothing. */
  public int run(List<String> arguments) {
    try {
      refuseUndecoded(arguments);
      return dispatch(new ArrayList<>(arguments));
    } catch (Exception | OutOfMemoryError | StackOverflowError | LinkageError e) {
      out.flush();
      return Failures.report(e, err, arguments.contains(CommonOptions.DEBUG));
    } finally {
      out.flush();
    }
  }

  /** The JVM puts U+FFFD for bytes that it cannot decode, and what they were is lost. */
  private static void refuseUndecoded(List<String> arguments) {
    for (String argument : arguments) {
      if (argument.indexOf('\uFFFD') >= 0) {
        // The argument may be a password, so the message shows none of it.
        throw new PlinthException(
            "argument-encoding",
            "an argument has bytes that are not " + System.getProperty("native.encoding"),
            "set LC_ALL to an installed locale with your terminal's encoding; see 'locale -a'");
      }
    }
  }

  private int dispatch(List<String> arguments) throws Exception {
    if (!arguments.isEmpty() && arguments.getFirst().equals("help")) {
      arguments.removeFirst();
      arguments.add("--help");
    }
    CommandIndex index = new CommandIndex(engine);
    String first = take(arguments, index.firstWords()::contains);
    if (first.isEmpty() && !typed(arguments).isEmpty()) {
      // Whoever types a word of the project's own asks for its code. Finding the word runs none.
      engine.service(Deployments.class).loadProject(Optional.empty());
      index = new CommandIndex(engine);
      first = take(arguments, index.firstWords()::contains);
    }
    return dispatch(index, first, arguments);
  }

  private int dispatch(CommandIndex index, String first, List<String> arguments) throws Exception {
    if (first.isEmpty()) {
      if (arguments.stream().anyMatch(CommonOptions::isVersion)) {
        out.println(Help.version());
        return 0;
      }
      return helpOrRefuse("", arguments, index.firstWords(), () -> Help.overview(index.all()));
    }
    Map<String, Supplier<Command>> group = index.startingWith(first);
    String second = take(arguments, word -> group.containsKey(first + " " + word));
    String words = second.isEmpty() ? first : first + " " + second;
    Supplier<Command> maker = group.get(words);
    if (maker == null) {
      return helpOrRefuse(first + " ", arguments, group.keySet(), () -> Help.list(group));
    }
    return execute(words, maker.get(), arguments);
  }

  private int execute(String words, Command command, List<String> arguments) throws Exception {
    CommandLine parser = CommandIndex.parser(words, command);
    if (!here.toAbsolutePath().equals(Path.of("").toAbsolutePath())) {
      parser.registerConverter(Path.class, here::resolve);
    }
    ParseResult parsed = parse(parser, arguments);
    if (parsed.isUsageHelpRequested()) {
      parser.usage(out, console ? CommandLine.Help.Ansi.AUTO : CommandLine.Help.Ansi.OFF);
      return 0;
    }
    if (console && command instanceof HostCommand remote) {
      Optional<Integer> status =
          new Forwarding(engine.service(Peers.class), out, err).run(words, remote, parsed);
      if (status.isPresent()) {
        return status.get();
      }
    }
    boolean terminal = console && Boolean.getBoolean("plinth.terminal");
    Invocation invocation =
        new Invocation(engine, out, err, parsed.hasMatchedOption(CommonOptions.JSON), terminal);
    return command instanceof Trial
        ? engine.service(EmbeddedFelix.class).ending().trial(() -> runAndPrint(command, invocation))
        : runAndPrint(command, invocation);
  }

  private int runAndPrint(Command command, Invocation invocation) throws Exception {
    Result result =
        command.getClass().getClassLoader() instanceof BundleReference
            ? ContextLoader.with(
                new ContextLoader(command.getClass(), Optional.empty()),
                () -> command.run(invocation))
            : command.run(invocation);
    invocation.print(result);
    out.flush();
    return result.status();
  }

  /**
   * Reads a command's arguments into its fields.
   *
   * @throws PlinthException if they are wrong
   */
  public static ParseResult parse(CommandLine parser, List<String> arguments) {
    try {
      return parser.parseArgs(arguments.toArray(new String[0]));
    } catch (ParameterException e) {
      throw e.getCause() instanceof PlinthException refusal
          ? refusal
          : new PlinthException(
              "usage",
              String.valueOf(e.getMessage()),
              "see '" + parser.getCommandName() + " --help'");
    }
  }

  /**
   * Takes a command word out. Options may stand before it, so a word that follows one may be its
   * value; any other word ends the search.
   */
  private static String take(List<String> arguments, Predicate<String> known) {
    boolean mayBeValue = false;
    for (int i = 0; i < arguments.size(); i++) {
      String argument = arguments.get(i);
      if (known.test(argument)) {
        return arguments.remove(i);
      } else if (!argument.startsWith("-") && !mayBeValue) {
        break;
      }
      mayBeValue = argument.startsWith("--") && !argument.contains("=");
    }
    return "";
  }

  private static String typed(List<String> arguments) {
    return arguments.stream().filter(argument -> !argument.startsWith("-")).findFirst().orElse("");
  }

  private int helpOrRefuse(
      String start, List<String> arguments, Collection<String> known, Supplier<String> help) {
    String typed = typed(arguments);
    if (!typed.isEmpty()) {
      throw new PlinthException(
          "usage",
          "'" + start + typed + "' is no command",
          Spelling.mend(start + typed, known, "see 'plinth " + start + "--help'"));
    }
    boolean asked = arguments.stream().anyMatch(CommonOptions::isHelp);
    PrintWriter to = asked ? out : err;
    to.print(help.get());
    to.flush();
    return asked ? 0 : 2;
  }
}
