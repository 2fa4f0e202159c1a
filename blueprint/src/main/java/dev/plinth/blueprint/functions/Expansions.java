package dev.plinth.blueprint.functions;

import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.NodeExpansion;
import dev.plinth.blueprint.skeleton.SkeletonPass;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** The standard expansions. */
public final class Expansions {
  private record Rule(Set<String> kinds, BiPredicate<Node, Function<String, Node>> rewrite)
      implements NodeExpansion {
    @Override
    public boolean expand(Node node, Function<String, Node> add) {
      return rewrite.test(node, add);
    }
  }

  private Expansions() {}

  public static List<NodeExpansion> standard() {
    return List.of(
        new Rule(Set.of("K2Node_Knot"), (node, _) -> reroute(node)),
        new Rule(Set.of("K2Node_VariableSet"), Expansions::liveOutput),
        new Rule(
            Set.of("Macro:ForEachLoop", "Macro:ForEachLoopWithBreak", "Macro:ReverseForEachLoop"),
            Expansions::element),
        new Rule(Set.of("K2Node_Event", "K2Node_CustomEvent"), Expansions::ownDelegate));
  }

  /** A split struct pin is a Make or a Break that the editor does not draw. */
  static void joinSplitPins(Node node, Function<String, Node> add) {
    Map<String, List<Pin>> parts = new HashMap<>();
    for (Pin pin : node.pins()) {
      if (!pin.text().parent().isEmpty()) {
        parts.computeIfAbsent(pin.text().parent(), _ -> new ArrayList<>()).add(pin);
      }
    }
    if (parts.isEmpty()) {
      return;
    }
    for (Pin whole : node.pins()) {
      List<Pin> split = parts.getOrDefault(whole.text().id(), List.of());
      if (split.isEmpty() || whole.isExec()) {
        continue;
      }
      Node joint = add.apply(whole.isOutput() ? "K2Node_BreakStruct" : "K2Node_MakeStruct");
      Pin struct = joint.add("Struct", !whole.isOutput(), whole.type());
      if (whole.isOutput()) {
        struct.link(whole);
      } else {
        whole.links().clear();
        whole.link(struct);
      }
      for (Pin part : split) {
        if (part.isExec() || part.isOutput() != whole.isOutput()) {
          throw part.error("blueprint-pin-type", "it cannot be a part of " + whole.name());
        }
        Pin member = joint.add(part.text().memberOf(whole.text()), whole.isOutput(), part.type());
        if (whole.isOutput()) {
          part.replaceWith(member);
        } else {
          member.link(part);
        }
      }
    }
    node.pins().removeIf(pin -> !pin.text().parent().isEmpty());
  }

  /** Lets execution pass through a disabled node, whose outputs read as zero. */
  static boolean bypassIfDisabled(Node node) {
    if (!node.text().text("EnabledState").equalsIgnoreCase("Disabled")
        || SkeletonPass.isEntry(node.kind())) {
      return false;
    }
    Node blank = new Node("", node.text(), node.file(), "");
    Pin exit = node.exits().isEmpty() ? blank.add("", true, Type.EXEC) : node.exits().getFirst();
    node.entrances().forEach(entrance -> entrance.replaceWith(exit));
    node.outputs().forEach(output -> output.replaceWith(blank.add("", false, output.type())));
    return true;
  }

  private static boolean reroute(Node node) {
    Pin in = node.in("InputPin");
    Pin out = node.out("OutputPin");
    if (in.isExec() != out.isExec()) {
      throw out.error("blueprint-pin-type", "a reroute cannot join execution to data");
    }
    if (in.isExec()) {
      in.replaceWith(out);
    } else {
      out.replaceWith(in);
    }
    return false;
  }

  /** A Set's output reads the live variable, as a Get does. */
  private static boolean liveOutput(Node node, Function<String, Node> add) {
    node.find("Output_Get", true)
        .ifPresent(
            output -> {
              Node get = add.apply("K2Node_VariableGet");
              output.replaceWith(get.add(node.member(), true, output.type()));
              node.find("self", false)
                  .ifPresent(self -> get.add("self", false, self.type()).link(self));
            });
    return true;
  }

  /** A loop's element is looked up at every use. */
  private static boolean element(Node node, Function<String, Node> add) {
    boolean reverse = node.kind().contains("Reverse");
    Pin array = node.in("Array");
    Pin element = node.out(reverse ? "ArrayElement" : "Array Element");
    Pin index = node.out(reverse ? "ArrayIndex" : "Array Index");
    Node get = add.apply("Plinth_ArrayElement");
    get.add("Array", false, array.type()).link(array);
    get.add("Dimension 1", false, Type.INT).link(index);
    element.replaceWith(get.add("Output", true, element.type()));
    return true;
  }

  /** An event's red pin is a delegate for it, whether or not the event has run. */
  private static boolean ownDelegate(Node node, Function<String, Node> add) {
    node.find("OutputDelegate", true)
        .ifPresent(
            pin ->
                pin.replaceWith(
                    add.apply("K2Node_CreateDelegate").add("OutputDelegate", true, Type.DELEGATE)));
    return true;
  }
}
