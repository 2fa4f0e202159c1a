package dev.plinth.blueprint.diff;

import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Operators;
import dev.plinth.blueprint.review.Signatures;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.value.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** All that matters about the nodes of one version of a graph, as values that can be compared. */
final class NodeFacts {
  /**
   * One value.
   *
   * @param identity what is compared, which for a wire names the other node by its place among the
   *     pairs
   */
  record Fact(String identity, String shown) {
    static Fact of(String text) {
      return new Fact(text, text);
    }
  }

  /** Layout, the last compile's messages, and what the editor derives again on each load. */
  private static final Pattern IGNORED =
      Pattern.compile(
          "Node(Pos[XY]|Width|Height|Guid)|bCommentBubble.*|Comment(Depth|Color)|FontSize|MoveMode|Error(Type|Msg)|bHasCompilerMessage|NodeUpgradeMessage|AdvancedPinDisplay|(Deprecated)?Pins|ShowPinForProperties|PinNames|NumInputs|NumAdditionalInputs|bCan(RenameNode|ResizeNode)|bIs(Pure|Const)Func|bDefaultsToPureFunc|bIsPureGet|bIsEditable|bWantsEnumToExecExpansion|bMadeAfterOverridePinRemoval|SelfContextInfo|Cached.*|InputSinkNode|OutputSourceNode|BlueprintSubscribedTo|DelegatePropertyDisplayName|TimelineGuid|OperationName|EnumEntries|LocalVariables|ExtraFlags|FunctionFlags");

  private final EditorNames names;
  private final Wires wires;
  private final Map<TextObject, Integer> pairNumbers;

  NodeFacts(GraphSource graph, EditorNames names, Map<TextObject, Integer> pairNumbers) {
    this.names = names;
    this.wires = new Wires(graph);
    this.pairNumbers = pairNumbers;
  }

  /** How a report names a node. */
  String title(TextObject node) {
    String sign = Operators.sign(node);
    return sign.isEmpty() ? names.title(node) : sign;
  }

  Map<String, Fact> of(TextObject node) {
    Map<String, Fact> facts = new LinkedHashMap<>();
    facts.put("class", Fact.of(node.kind()));
    for (String key : node.keys()) {
      if (!IGNORED.matcher(key).matches()
          && !(key.equals("CustomFunctionName") && node.kind().endsWith("BoundEvent"))) {
        facts.put(
            key, Fact.of(node.all(key).stream().map(NodeFacts::property).collect(joining(", "))));
      }
    }
    facts.put("flags", Fact.of(Signatures.flags(node)));
    Signatures.locals(node, names)
        .forEach(local -> facts.put("local " + local.name(), Fact.of(local.line())));
    Map<String, Integer> seen = new HashMap<>();
    for (PinText pin : node.pins()) {
      String name = (pin.output() ? "output " : "input ") + names.name(pin);
      int nth = seen.merge(name, 1, Integer::sum);
      String key = nth == 1 ? name : name + " " + nth;
      // The editor adds and drops hidden pins from one version to the next.
      if (!pin.hidden() || !pin.links().isEmpty()) {
        facts.put(
            key + " type",
            Fact.of(
                pin.look().type()
                    + (pin.reference() ? " by reference" : "")
                    + (pin.orphaned() ? ", orphaned" : "")));
        facts.put(key, value(pin)); // It counts again once the wire is broken.
        boolean covered = !pin.output() && !pin.links().isEmpty() && !pin.literal().isEmpty();
        facts.put(key + " default", Fact.of(covered ? names.literal(pin) : ""));
      }
    }
    facts.values().removeIf(fact -> fact.identity().isEmpty());
    return facts;
  }

  private Fact value(PinText pin) {
    if (pin.links().isEmpty()) {
      return Fact.of(pin.output() || pin.type().kind() == Kind.EXEC ? "" : names.literal(pin));
    }
    Map<String, String> ends = new TreeMap<>();
    for (Wires.End end : wires.direct(pin)) {
      ends.put(
          pairNumbers.get(end.node) + " " + end.pin.name(),
          title(end.node) + " [" + shortGuid(end.node) + "]." + names.name(end.pin));
    }
    return ends.isEmpty()
        ? Fact.of("a wire to nothing")
        : new Fact(
            ends.keySet().toString(),
            (pin.output() ? "-> " : "<- ") + String.join(", ", ends.values()));
  }

  private static String shortGuid(TextObject node) {
    String guid = node.text("NodeGuid");
    return guid.isEmpty() ? node.name() : abridged(guid);
  }

  static String abridged(String guid) {
    return guid.substring(0, Math.min(6, guid.length()));
  }

  /**
   * A property without its GUIDs, and with objects by name, so that moving an asset changes no
   * node.
   */
  private static String property(String written) {
    if (!written.startsWith("(")) {
      String text = PinText.displayText(written);
      return text.startsWith("/") || text.endsWith("'") ? Fields.objectName(written) : text;
    }
    Fields fields = Fields.of(written);
    Map<String, String> parts = new TreeMap<>();
    for (int i = 0; i < fields.keys().size(); i++) {
      String key = fields.keys().get(i);
      String value = property(fields.values().get(i));
      if (!key.endsWith("Guid") && !Set.of("", "None", "False", "()").contains(value)) {
        parts.put(key.isEmpty() ? Integer.toString(i) : key, value);
      }
    }
    return parts.entrySet().stream()
        .map(part -> part.getKey() + "=" + part.getValue())
        .collect(joining(", ", "(", ")"));
  }
}
