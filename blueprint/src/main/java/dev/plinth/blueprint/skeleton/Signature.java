package dev.plinth.blueprint.skeleton;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A function or an event, and the class that gives its body. */
public record Signature(
    String owner, String name, List<Parameter> inputs, List<Parameter> outputs) {
  /** What a call gives back: the outputs, and then the inputs that were passed by reference. */
  public List<Parameter> results() {
    List<Parameter> results = new ArrayList<>(outputs);
    for (Parameter input : inputs) {
      if (input.isWrittenBack()) {
        results.add(input);
      }
    }
    return results;
  }

  /** Whether code that calls the one can call the other. */
  public boolean matches(Signature other) {
    return same(inputs, other.inputs) && same(results(), other.results());
  }

  private static boolean same(List<Parameter> these, List<Parameter> those) {
    return these.size() == those.size()
        && IntStream.range(0, these.size())
            .allMatch(i -> these.get(i).type().accepts(those.get(i).type()));
  }
}
