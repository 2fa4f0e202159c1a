package dev.plinth.internal.completion;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.StreamSupport;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Picocli's {@code completionCandidates} for an argument whose values only the project knows. A
 * static script gets none of them.
 */
public interface LiveCandidates extends Iterable<String> {
  /** The values, given the command with the arguments that were typed before this one. */
  Collection<String> of(Engine engine, CommandSpec typed);

  @Override
  default Iterator<String> iterator() {
    return Collections.emptyIterator();
  }

  /** What may follow some arguments of a command; nothing unless that argument has candidates. */
  static Collection<String> after(Engine engine, CommandLine parser, List<String> arguments) {
    CommandSpec spec = parser.getCommandSpec();
    ArgSpec next = arguments.isEmpty() ? null : spec.optionsMap().get(arguments.getLast());
    boolean isValue = next != null && next.arity().max() > 0;
    spec.parser().collectErrors(true);
    parser.parseArgs(
        arguments.subList(0, arguments.size() - (isValue ? 1 : 0)).toArray(String[]::new));
    if (!isValue) {
      next =
          spec.positionalParameters().stream()
              .filter(place -> place.originalStringValues().isEmpty())
              .findFirst()
              .orElse(null);
    }
    try {
      return switch (next == null ? null : next.completionCandidates()) {
        case null -> List.of();
        case LiveCandidates live -> live.of(engine, spec);
        case Iterable<String> fixed -> StreamSupport.stream(fixed.spliterator(), false).toList();
      };
    } catch (PlinthException unreadable) {
      // The command itself says what is wrong, once it is run.
      return List.of();
    }
  }
}
