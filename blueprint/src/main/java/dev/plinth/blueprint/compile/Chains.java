package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.statement.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Schedules execution: one block of statements for each way into a node.
 *
 * <p>A flow stack would hide loops from HotSpot. So a block is made for each place that its chain
 * comes back to, and the end of a chain is a plain jump. Only a graph in which that multiplies the
 * code, or never ends, gets a real stack.
 */
final class Chains {
  enum Mode {
    JUMPS,
    FLOW_STACK,
    PRUNED
  }

  /**
   * @param resume where the chain goes when it ends; nowhere means a return, or a pop
   */
  private record Way(@Nullable Pin entrance, @Nullable Label resume) {}

  private record Block(Way way, Label label, List<Statement> statements) {}

  private final Mode mode;
  private final Map<Way, Block> byWay = new HashMap<>();
  private final Map<Label, Block> unplaced = new HashMap<>();
  private final Set<Pin> entrances = new HashSet<>();
  private final Deque<Block> pending = new ArrayDeque<>();
  private final Block first = new Block(new Way(null, null), new Label(0), new ArrayList<>());
  private Block current = first;
  private int labels = 1;

  Chains(Mode mode) {
    this.mode = mode;
  }

  Label label() {
    return new Label(labels++);
  }

  int labels() {
    return labels;
  }

  /** The live statements of the block that is being written. */
  List<Statement> statements() {
    return current.statements();
  }

  void then(Pin exit) {
    if (exit.links().isEmpty() || mode == Mode.PRUNED) {
      end();
    } else {
      go(exit, current.way().resume());
    }
  }

  void run(Pin exit) {
    if (exit.links().isEmpty() || mode == Mode.PRUNED) {
      return;
    }
    Label resume = label();
    if (mode == Mode.FLOW_STACK) {
      statements().add(new Statement.Push(resume));
    }
    go(exit, mode == Mode.JUMPS ? resume : null);
    statements().add(new Statement.Mark(resume));
  }

  /** Ends the block, and gives the entrance of the next one to write. */
  @Nullable Pin advance() {
    Statement last = statements().isEmpty() ? null : statements().getLast();
    if (!(last instanceof Statement.Jump
        || last instanceof Statement.Return
        || last instanceof Statement.Pop)) {
      end();
    }
    if (pending.isEmpty()) {
      return null;
    }
    current = pending.remove();
    return current.way().entrance();
  }

  boolean hasMultiplied() {
    return byWay.size() > 64 + 4 * entrances.size();
  }

  /** Puts each block where it is first jumped to, and charges the guard for each jump backwards. */
  List<Statement> layOut() {
    List<Statement> out = new ArrayList<>();
    BitSet placed = new BitSet();
    Deque<Iterator<Statement>> open = new ArrayDeque<>(List.of(first.statements().iterator()));
    while (!open.isEmpty()) {
      if (!open.element().hasNext()) {
        open.pop();
        continue;
      }
      Statement statement = open.element().next();
      Label destination = statement.destination();
      Block block = destination == null ? null : unplaced.remove(destination);
      if (block != null) {
        statement = new Statement.Mark(block.label());
        open.push(block.statements().iterator());
      } else if (statement instanceof Statement.Pop
          || (destination != null && placed.get(destination.id()))) {
        out.add(new Statement.Count());
      }
      if (statement instanceof Statement.Mark(Label label)) {
        placed.set(label.id());
        if (!out.isEmpty()
            && out.getLast() instanceof Statement.Jump(Label target)
            && target.id() == label.id()) {
          out.removeLast();
        }
      }
      out.add(statement);
    }
    BitSet wanted = new BitSet();
    out.stream()
        .map(Statement::destination)
        .filter(Objects::nonNull)
        .forEach(label -> wanted.set(label.id()));
    out.removeIf(
        statement -> statement instanceof Statement.Mark(Label label) && !wanted.get(label.id()));
    return out;
  }

  private void end() {
    Label resume = current.way().resume();
    statements()
        .add(
            resume != null
                ? new Statement.Jump(resume)
                : mode == Mode.FLOW_STACK ? new Statement.Pop() : new Statement.Return());
  }

  private void go(Pin exit, @Nullable Label resume) {
    Way way = new Way(exit.links().getFirst(), resume);
    Block block = byWay.get(way);
    if (block == null) {
      block = new Block(way, label(), new ArrayList<>());
      byWay.put(way, block);
      unplaced.put(block.label(), block);
      entrances.add(exit.links().getFirst());
      pending.add(block);
    }
    statements().add(new Statement.Jump(block.label()));
  }
}
