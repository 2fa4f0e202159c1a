package dev.plinth.launcher.shell;

import dev.plinth.Engine;
import dev.plinth.command.Command;
import dev.plinth.deploy.Deployments;
import dev.plinth.launcher.commands.BundleNames;
import dev.plinth.launcher.dispatch.CommandIndex;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.felix.gogo.runtime.CommandSessionImpl;
import org.apache.felix.service.command.CommandSession;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Completes commands, their options, and the platforms and bundles that are there now. */
record Completion(Engine engine, CommandSession session, Completer files) implements Completer {
  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    List<String> before =
        line.words().subList(0, Math.clamp(line.wordIndex(), 0, line.words().size()));
    Map<String, Supplier<Command>> commands = new CommandIndex(engine).all();
    Set<String> offers = new TreeSet<>();
    String typed = String.join(" ", before).replaceFirst(":", " ") + " ";
    String words =
        commands.keySet().stream()
            .filter(key -> typed.startsWith(key + " "))
            .findFirst()
            .orElse("");
    Supplier<Command> maker = commands.get(words);
    if (before.isEmpty() || before.equals(List.of("help"))) {
      commands.keySet().forEach(key -> offers.add(key.replace(' ', ':')));
      if (session.get(CommandSessionImpl.COMMANDS) instanceof Set<?> all) {
        all.stream()
            .map(Object::toString)
            .filter(name -> name.matches("(felix|gogo|plinth):.*"))
            .forEach(name -> offers.add(name.substring(name.indexOf(':') + 1)));
      }
    } else if (BundleControls.takesBundleAfter(before)) {
      offers.addAll(BundleNames.all(engine));
    } else if (before.equals(List.of("felix:log"))) {
      offers.addAll(List.of("debug", "info", "warn", "error"));
    } else if (maker == null) {
      commands.keySet().stream()
          .filter(key -> key.startsWith(typed))
          .forEach(key -> offers.add(key.substring(typed.length())));
    } else {
      CommandSpec spec = CommandIndex.parser(words, maker.get()).getCommandSpec();
      ArgSpec option = spec.optionsMap().get(before.getLast());
      List<? extends ArgSpec> expected =
          option != null && option.arity().max() > 0
              ? List.of(option)
              : spec.positionalParameters();
      Collection<String> own = new CommandIndex(engine).candidatesAfter(before);
      if (line.word().startsWith("-")) {
        offers.addAll(spec.optionsMap().keySet());
      } else if (!own.isEmpty()) {
        offers.addAll(own);
      } else if (expected.stream()
          .anyMatch(arg -> arg.paramLabel().matches(".*(FILE|DIR|PATH|JAR).*"))) {
        files.complete(reader, line, candidates);
      } else if (words.startsWith("log ")) {
        engine.logs().list().forEach(category -> offers.add(category.name()));
      } else if (words.startsWith("platform ")
          || words.equals("threads")
          || before.getLast().equals("--platform")) {
        engine.service(Deployments.class).list().forEach(entry -> offers.add(entry.name()));
      }
    }
    offers.forEach(offer -> candidates.add(new Candidate(offer)));
  }
}
