package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes an event's parameters out of the persistent frame where that changes no behaviour: only
 * that event reads them, and it runs no script that could enter it again. That keeps ticking
 * objects small.
 */
final class EventParameters {
  private EventParameters() {}

  /** The bodies, rewritten. The slots that they no longer need are removed from the frame. */
  static List<Body> localise(List<Body> bodies, Map<String, Term.Field> frame) {
    Map<Term, Integer> users = new HashMap<>();
    if (bodies.stream().anyMatch(EventParameters::qualifies)) {
      bodies.forEach(
          body ->
              body.statements().stream()
                  .flatMap(statement -> statement.terms().stream())
                  .filter(Term.Field.class::isInstance)
                  .distinct()
                  .forEach(field -> users.merge(field, 1, Integer::sum)));
    }
    return bodies.stream()
        .map(body -> qualifies(body) ? localise(body, users, frame) : body)
        .toList();
  }

  private static boolean qualifies(Body body) {
    return !body.signature().inputs().isEmpty()
        && body.statements().stream().noneMatch(Instance::mayRunScript);
  }

  private static Body localise(Body body, Map<Term, Integer> users, Map<String, Term.Field> frame) {
    Map<Term, Term> moved = new HashMap<>();
    List<Statement> statements = new ArrayList<>();
    for (Statement statement : body.statements()) {
      // Only an event's entry node copies a parameter into the frame.
      if (statement instanceof Statement.Assign(Term.Field slot, Term.Local value)
          && value.id() < body.signature().inputs().size()
          && statements.size() == 1
          && users.getOrDefault(slot, 0) == 1
          && frame.remove(slot.name()) != null) {
        moved.put(slot, value);
      } else {
        statements.add(
            statement.replace(
                term -> term instanceof Term.Field ? moved.getOrDefault(term, term) : term));
      }
    }
    return new Body(body.signature(), body.locals(), body.results(), statements, body.labels());
  }
}
