package dev.plinth.blueprint.statement;

import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.skeleton.Signature;
import java.util.List;

/**
 * A compiled function, an event, or the place where a latent node resumes.
 *
 * @param locals every local, in the order of its id; the parameters come first
 * @param results the locals that {@link Signature#results()} are read from on return
 * @param labels one more than the greatest label's id
 */
public record Body(
    Signature signature,
    List<Term.Local> locals,
    List<Term.Local> results,
    List<Statement> statements,
    int labels) {}
