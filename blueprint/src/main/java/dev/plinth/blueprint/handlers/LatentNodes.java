package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Operations;
import dev.plinth.blueprint.runtime.Timelines;
import dev.plinth.blueprint.source.Curves;
import dev.plinth.blueprint.value.Type;
import java.util.Locale;
import java.util.Set;

/** Nodes that end their chain, and resume on a later tick. */
final class LatentNodes {
  static final Set<String> DELAYS = Set.of("Delay", "RetriggerableDelay", "DelayUntilNextTick");

  private LatentNodes() {}

  static void delay(Node node, FunctionContext out) {
    String name = node.id() + ":Resume";
    Term duration =
        node.inputs().isEmpty() ? Term.zero(Type.REAL) : out.read(node.input(), Type.REAL);
    out.resume(name, resumed -> FlowNodes.next(node, resumed));
    out.call(
        Type.EXEC,
        Operations.class,
        "delay",
        Term.of(name),
        duration,
        Term.of(node.member().equals("RetriggerableDelay")));
  }

  static void timeline(Node node, FunctionContext out) {
    String name = node.text().text("TimelineName");
    Curves curves = out.owner().source().timelines().get(name);
    if (curves == null) {
      throw node.error(
          "blueprint-timeline",
          "curves are not in graph text; give them under [Timeline "
              + name
              + "] in the class's ini");
    }
    Pin update = node.out("Update");
    Pin finished = node.out("Finished");
    for (Pin pin : node.pins()) {
      if (pin.isExec() && !pin.links().isEmpty() && !pin.equals(update) && !pin.equals(finished)) {
        throw pin.error("blueprint-unsupported", "a timeline's event tracks cannot be run");
      }
      String track = pin.name().toLowerCase(Locale.ROOT);
      if (pin.isRead()
          && !track.equals("direction")
          && curves.tracks().keySet().stream()
              .noneMatch(key -> key.equals(track) || key.startsWith(track + "."))) {
        throw pin.error("blueprint-timeline", "[Timeline " + name + "] has no such track");
      }
      if (pin.isRead() && !Timelines.canSample(pin.type())) {
        throw pin.error("blueprint-pin-type", "a track cannot be " + pin.type());
      }
    }
    out.resume(Timelines.update(name), resumed -> update(node, name, resumed));
    out.resume(Timelines.finished(name), resumed -> resumed.then(finished));
    Term time =
        out.entrance().equals("SetNewTime")
            ? out.read(node.in("NewTime"), Type.REAL)
            : Term.zero(Type.REAL);
    out.call(Type.EXEC, Timelines.class, "command", Term.of(name), Term.of(out.entrance()), time);
  }

  private static void update(Node node, String name, FunctionContext out) {
    for (Pin pin : node.outputs().stream().filter(Pin::isRead).toList()) {
      Term track = Term.of(pin.name().toLowerCase(Locale.ROOT));
      Term type = Term.constant(pin.type());
      out.write(pin, out.call(pin.type(), Timelines.class, "sample", Term.of(name), track, type));
    }
    out.then(node.out("Update"));
  }
}
