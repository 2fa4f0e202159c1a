package dev.plinth.blueprint.backend;

import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How a body is divided among JVM methods. HotSpot compiles none of more than 8,000 bytes, so a
 * long body becomes parts that share a frame, and a driver that runs whichever part the last one
 * names. A body with a flow stack takes that form too.
 */
final class Split {
  /** A place's number is its part times this, plus its entry in that part. */
  static final int ENTRIES = 1024;

  private static final int BUDGET = 7000;

  final List<List<Statement>> parts = new ArrayList<>();

  /** For each part, the labels that other parts or the flow stack go to. Entry 0 is its start. */
  final List<List<Label>> entries = new ArrayList<>();

  /** The locals that live in the frame. */
  final List<Term.Local> shared = new ArrayList<>();

  private final int[] partOfLabel;
  private final int[] placeOfLabel;
  private final int[] frameIndex;
  private final boolean driven;

  Split(Body body) {
    partOfLabel = new int[body.labels()];
    placeOfLabel = new int[body.labels()];
    frameIndex = new int[body.locals().size()];
    Arrays.fill(frameIndex, -1);
    long whole = 6 * body.locals().stream().filter(local -> !local.temporary()).count();
    boolean stack = false;
    for (Statement statement : body.statements()) {
      whole += bytes(statement, 4);
      stack |= statement instanceof Statement.Pop;
    }
    driven = stack || whole > BUDGET;
    if (driven) {
      divide(body);
      share(body);
    } else {
      parts.add(body.statements());
    }
  }

  boolean isDriven() {
    return driven;
  }

  int partOf(Label label) {
    return partOfLabel[label.id()];
  }

  int placeOf(Label label) {
    return placeOfLabel[label.id()];
  }

  /** A local's position in the frame, or -1. */
  int frameIndex(Term.Local local) {
    return frameIndex[local.id()];
  }

  private void divide(Body body) {
    int size = BUDGET;
    for (Statement statement : body.statements()) {
      if (size >= BUDGET) {
        parts.add(new ArrayList<>());
        entries.add(new ArrayList<>());
        size = 0;
      }
      size += bytes(statement, 8);
      parts.getLast().add(statement);
      if (statement instanceof Statement.Mark(Label label)) {
        partOfLabel[label.id()] = parts.size() - 1;
      }
    }
  }

  private void share(Body body) {
    int[] home = new int[frameIndex.length];
    body.locals().stream().filter(local -> !local.temporary()).forEach(this::share);
    for (int part = 0; part < parts.size(); part++) {
      for (Statement statement : parts.get(part)) {
        for (Term term : statement.terms()) {
          if (term instanceof Term.Local local) {
            if (home[local.id()] != 0 && home[local.id()] != part + 1) {
              share(local);
            }
            home[local.id()] = part + 1;
          }
        }
        Label label = statement.destination();
        if (label != null
            && placeOf(label) == 0
            && (partOf(label) != part || statement instanceof Statement.Push)) {
          List<Label> into = entries.get(partOf(label));
          into.add(label);
          placeOfLabel[label.id()] = partOf(label) * ENTRIES + into.size();
        }
      }
    }
  }

  private void share(Term.Local local) {
    if (frameIndex[local.id()] < 0) {
      frameIndex[local.id()] = shared.size();
      shared.add(local);
    }
  }

  /** A generous estimate of a statement's code. */
  private static int bytes(Statement statement, int perTerm) {
    return switch (statement) {
      case Statement.At _ -> 0;
      case Statement.Assign _ -> 2 * perTerm + 2;
      case Statement.Call call ->
          (Instance.mayRunScript(call) ? 34 : 5)
              + (call.arguments().size() + 1) * (perTerm + (call.callee().isVarArgs() ? 8 : 0));
      case Statement.Invoke invoke -> 44 + (invoke.arguments().size() + 1) * perTerm;
      default -> 2 * perTerm;
    };
  }
}
