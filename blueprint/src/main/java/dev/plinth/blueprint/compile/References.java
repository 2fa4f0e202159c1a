package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Reference;
import dev.plinth.blueprint.skeleton.Parameter;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Passes values that are no containers by reference. The callee works on a local, which it writes
 * through to the {@link Reference} at once and reads again before each node.
 */
public final class References {
  private final FunctionContext out;
  private final Map<Term, Term> ofParameter = new LinkedHashMap<>();

  References(FunctionContext out) {
    this.out = out;
  }

  /** At a function's entry, takes the references that its caller offered. */
  public void take() {
    List<Parameter> inputs = out.signature().inputs();
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i).isWrittenBack()) {
        Term local = out.local(inputs.get(i).name(), inputs.get(i).type());
        Term reference = out.local("&" + i, Type.WILDCARD);
        out.assign(reference, out.call(Type.WILDCARD, Reference.class, "take", Term.of(i), local));
        ofParameter.put(local, reference);
      }
    }
  }

  /**
   * Emits a call of script.
   *
   * @param byReference the pins that are passed by reference, by the positions of their parameters
   */
  public void around(Map<Integer, Pin> byReference, List<Term> arguments, Runnable call) {
    Map<Term, Term> cells = new HashMap<>();
    List<Runnable> after = new ArrayList<>();
    Map<Integer, Term> offers = new TreeMap<>();
    byReference.forEach(
        (position, pin) -> {
          if (pin.type().isContainer()) {
            after.add(() -> keep(pin, arguments.get(position)));
          } else if (pin.links().isEmpty()) {
            offers.put(
                position,
                out.call(Type.WILDCARD, Reference.class, "cell", arguments.get(position)));
          } else {
            offers.put(position, reference(pin, cells, after));
          }
        });
    offers.forEach(
        (position, reference) ->
            out.call(Type.EXEC, Reference.class, "offer", reference, Term.of(position)));
    call.run();
    if (!offers.isEmpty()) {
      out.call(Type.EXEC, Reference.class, "withdraw");
    }
    after.forEach(Runnable::run);
    reload();
  }

  /**
   * Stores a container that a call has changed, if the call had a copy: one out of a struct, or one
   * whose enum is held in the other form.
   */
  public void keep(Pin input, Term passed) {
    Pin source = input.links().isEmpty() ? null : input.links().getFirst();
    if (source != null
        && passed.type().isContainer()
        && (source.node().kind().equals("K2Node_BreakStruct")
            || !passed.equals(out.place(source)))) {
      out.store(input, passed);
    }
  }

  void assigned(Term target) {
    Term reference = ofParameter.isEmpty() ? null : ofParameter.get(target);
    if (reference != null) {
      out.call(Type.EXEC, Reference.class, "set", reference, target);
    }
  }

  void reload() {
    ofParameter.forEach(
        (local, reference) ->
            out.emit(new Statement.Assign(local, value(reference, local.type()))));
  }

  /**
   * Only a variable can be seen meanwhile, so anything else goes in a cell and is stored
   * afterwards.
   */
  private Term reference(Pin pin, Map<Term, Term> cells, List<Runnable> after) {
    Pin source = pin.links().getFirst();
    Term place = out.place(source);
    Term known = ofParameter.getOrDefault(place, cells.get(place));
    if (known != null) {
      return known;
    }
    if (place instanceof Term.Field field
        && out.owner().skeleton().variables().containsKey(field.name())) {
      return out.call(Type.WILDCARD, Reference.class, "variable", Term.of(field.name()));
    }
    Term cell = out.call(Type.WILDCARD, Reference.class, "cell", place);
    cells.put(place, cell);
    after.add(
        () -> {
          Label untouched = out.label();
          out.jumpUnless(out.call(Type.BOOL, Reference.class, "wasSet", cell), untouched);
          out.store(pin, value(cell, place.type()));
          out.place(untouched);
        });
    return cell;
  }

  private Term value(Term reference, Type type) {
    return out.call(type, Reference.class, "get", reference, Term.constant(type));
  }
}
