package dev.plinth.launcher.shell;

import dev.plinth.Engine;
import dev.plinth.Extension;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import dev.plinth.ini.IniValues;
import dev.plinth.internal.Spelling;
import dev.plinth.launcher.dispatch.CommandIndex;
import dev.plinth.launcher.dispatch.CommandRunner;
import dev.plinth.launcher.dispatch.Help;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.felix.gogo.jline.Converters;
import org.apache.felix.gogo.jline.Posix;
import org.apache.felix.gogo.jline.Procedural;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;

/**
 * Registers Plinth's commands with Gogo, once for all sessions. They print and return nothing, so
 * that no variable of the session can pin a platform.
 */
final class ShellFunctions {
  private static final String[] TOOLS = {
    "cat", "echo", "grep", "sort", "sleep", "head", "tail", "wc", "cd", "pwd", "ls", "clear"
  };

  /** These would take over the host's own standard input. */
  private static final List<String> OPENERS = List.of("shell", "attach");

  private static final String[] CONTROL = {
    "each", "if", "not", "throw", "try", "until", "while", "break", "continue"
  };

  private final Engine engine;
  private final BundleContext context;

  private final List<ServiceRegistration<?>> changing = new ArrayList<>();
  private final Set<String> names = new TreeSet<>();
  private List<Extension<CommandSet>> sets = List.of();

  ShellFunctions(Engine engine, BundleContext context, CommandProcessor processor) {
    this.engine = engine;
    this.context = context;
    context.registerService(
        Converter.class, new Converters(context.getBundle(0).getBundleContext()), null);
    register("gogo", new Posix(processor), TOOLS);
    register("gogo", new Procedural(), CONTROL);
    register("plinth", (Function) this::help, "help");
    register("plinth", (Function) this::exit, "exit", "quit");
  }

  /** Follows the command sets, which come and go with dropped bundles. */
  synchronized void refresh() {
    List<Extension<CommandSet>> now = engine.extensions(CommandSet.class);
    if (now.equals(sets)) {
      return;
    }
    sets = now;
    changing.forEach(ServiceRegistration::unregister);
    changing.clear();
    names.clear();
    CommandIndex catalogue = new CommandIndex(engine);
    // Both spellings work: 'platform:list' and, as on the command line, 'platform list'.
    catalogue.firstWords().removeAll(OPENERS);
    for (String word : catalogue.firstWords()) {
      changing.add(register("plinth", running(word), word));
    }
    for (String command : catalogue.all().keySet()) {
      String[] words = command.split(" ", 2);
      names.add(command.replace(' ', ':'));
      if (words.length == 2) {
        changing.add(register(words[0], running(words), words[1]));
      }
    }
  }

  /** Whether a statement that starts with this word is one of Plinth's commands. */
  synchronized boolean isOurs(String word) {
    return names.stream().anyMatch(name -> name.equals(word) || name.startsWith(word + ":"));
  }

  synchronized String mend(String typed) {
    return Spelling.mend(typed, names, "type 'help'");
  }

  private Function running(String... words) {
    return (gogo, arguments) -> {
      Session session = Session.of(gogo);
      List<String> all = new ArrayList<>(List.of(words));
      for (Object argument : arguments) {
        // A pattern comes as the list of its files.
        (argument instanceof Collection<?> several ? several : Collections.singleton(argument))
            .forEach(each -> all.add(String.valueOf(each)));
      }
      // Gogo points System.out at this command's place in its pipeline.
      session.status =
          new CommandRunner(
                  engine,
                  new PrintWriter(System.out, false, session.charset),
                  new PrintWriter(System.err, true, session.charset),
                  false,
                  gogo.currentDir())
              .run(all);
      return null;
    };
  }

  private @Nullable Object help(CommandSession session, List<Object> arguments) throws Exception {
    CommandIndex catalogue = new CommandIndex(engine);
    if (arguments.isEmpty()) {
      var commands = new TreeMap<String, Supplier<Command>>();
      catalogue.all().forEach((words, maker) -> commands.put(words.replace(' ', ':'), maker));
      commands.keySet().removeAll(OPENERS);
      System.out.print(Help.list(commands));
      System.out.println(
          "\nFelix: lb, headers NAME, inspect cap service NAME, stop NAME, start NAME, felix:log; 'felix:help' lists them all.");
      System.out.println(
          "'help COMMAND' explains one. Tab completes, and 'exit' or Ctrl-D leaves.");
      return null;
    }
    List<String> words = new ArrayList<>();
    arguments.forEach(argument -> words.addAll(List.of(String.valueOf(argument).split(":", -1))));
    if (catalogue.firstWords().contains(words.getFirst())) {
      return running(words.toArray(new String[0])).execute(session, List.of("--help"));
    }
    return ((Function) session.get("felix:help")).execute(session, arguments);
  }

  private @Nullable Object exit(CommandSession gogo, List<Object> arguments) {
    Session session = Session.of(gogo);
    session.status =
        arguments.isEmpty()
            ? session.statusBefore
            : (int) IniValues.toLong(String.valueOf(arguments.getFirst()));
    session.exited = true;
    return null;
  }

  private ServiceRegistration<?> register(String scope, Object target, String... functions) {
    Map<String, Object> properties =
        Map.of(CommandProcessor.COMMAND_SCOPE, scope, CommandProcessor.COMMAND_FUNCTION, functions);
    return context.registerService(
        Object.class.getName(), target, FrameworkUtil.asDictionary(properties));
  }
}
