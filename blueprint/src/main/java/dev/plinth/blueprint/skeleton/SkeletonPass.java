package dev.plinth.blueprint.skeleton;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.source.LiteralParser;
import dev.plinth.blueprint.source.Variable;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a class's header from its ini and from the pins of its nodes. It expands nothing. */
public final class SkeletonPass {
  private final ClassSource source;
  private final Set<String> ancestry = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Variable> variables = ClassSource.names();
  private final Map<String, Signature> functions = ClassSource.names();
  private final Map<String, List<String>> enums = ClassSource.names();
  private final Map<String, Type> members = ClassSource.names();
  private final Map<String, String> texts = ClassSource.names();
  private final Map<String, String> structs = ClassSource.names();
  private final Set<String> unlisted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  private SkeletonPass(ClassSource source) {
    this.source = source;
  }

  /** The skeleton of a class. Conflicts are left for the full compile to report at their nodes. */
  public static Skeleton run(ClassSource source, @Nullable Skeleton parent) {
    SkeletonPass pass = new SkeletonPass(source);
    pass.inherit(parent);
    pass.declare();
    source.scripts().forEach(pass::infer);
    pass.resolveEnums();
    boolean rooted =
        (parent == null ? EngineClasses.isListed(source.parent()) : parent.rooted())
            || source.interfaces().stream().anyMatch(EngineClasses::isListed);
    return new Skeleton(
        source.name(),
        parent,
        pass.ancestry,
        rooted,
        pass.unlisted,
        pass.variables,
        pass.functions,
        new LiteralParser(pass.enums, pass.members, pass.texts, pass.structs),
        source.graphs().stream().allMatch(GraphSource::isMacro) ? source.graphs() : List.of());
  }

  /** Whether a node starts a function or an event. */
  public static boolean isEntry(String kind) {
    return kind.equals("K2Node_FunctionEntry")
        || kind.equals("K2Node_Event")
        || kind.equals("K2Node_CustomEvent");
  }

  /** The name of the function that an entry node starts. */
  public static String functionName(Node entry, GraphSource graph) {
    return entry.member().isEmpty() ? graph.name() : entry.member();
  }

  /** Whether a node's member is the running object's own. */
  public static boolean isOwn(Node node) {
    Fields reference = node.reference();
    return reference.flag("bSelfContext")
        || (Fields.path(reference.raw("MemberParent")).isEmpty()
            && reference.text("MemberScope").isEmpty());
  }

  private void inherit(@Nullable Skeleton parent) {
    enums.putAll(LiteralParser.ENGINE_ENUMS);
    ancestry.addAll(List.of("Object", source.parent(), source.name()));
    if (parent != null) {
      ancestry.addAll(parent.ancestry());
      variables.putAll(parent.variables());
      functions.putAll(parent.functions());
      enums.putAll(parent.literals().enums());
      members.putAll(parent.literals().members());
      texts.putAll(parent.literals().texts());
      structs.putAll(parent.literals().structs());
      unlisted.addAll(parent.unlisted());
      Stream.concat(
              variables.values().stream().map(Variable::type),
              functions.values().stream()
                  .flatMap(each -> Stream.concat(each.inputs().stream(), each.outputs().stream()))
                  .map(Parameter::type))
          .flatMap(type -> type.isContainer() ? type.arguments().stream() : Stream.of(type))
          .filter(type -> type.kind() == Kind.ENUM)
          .forEach(type -> unlisted.add(type.name()));
    }
    List<String> named =
        Stream.concat(Stream.of(source.parent()), source.interfaces().stream()).toList();
    named.forEach(name -> ancestry.addAll(EngineClasses.ancestry(name)));
    if (parent == null && named.stream().noneMatch(EngineClasses::isListed)) {
      ancestry.add(source.parent().endsWith("Component") ? "ActorComponent" : "Actor");
    }
  }

  private void declare() {
    for (Variable variable : source.variables()) {
      Variable inherited = variables.putIfAbsent(variable.name(), variable);
      if (inherited != null
          && !inherited.type().accepts(Skeleton.resolve(variable.type(), Set.of(), unlisted))
          && !inherited.type().accepts(variable.type())) {
        String cause =
            "%s is declared as %s and as %s"
                .formatted(variable.name(), inherited.type(), variable.type());
        throw source.error("blueprint-setting", cause, "rename one");
      }
      if (inherited != null && !variable.component().isEmpty()) {
        variables.put(
            inherited.name(),
            new Variable(inherited.name(), variable.type(), "", variable.component()));
      }
    }
    texts.putAll(source.texts());
    structs.putAll(source.structs());
    enums.putAll(source.enums());
    members.putAll(source.members());
  }

  /** Only now is it known which enums the class lists. */
  private void resolveEnums() {
    variables.replaceAll(
        (_, old) -> new Variable(old.name(), resolve(old.type()), old.guid(), old.component()));
    functions.replaceAll(
        (_, old) ->
            new Signature(old.owner(), old.name(), resolve(old.inputs()), resolve(old.outputs())));
    members.replaceAll((_, type) -> resolve(type));
  }

  private List<Parameter> resolve(List<Parameter> parameters) {
    return parameters.stream()
        .map(old -> new Parameter(old.name(), resolve(old.type()), old.reference()))
        .toList();
  }

  private Type resolve(Type type) {
    return Skeleton.resolve(type, enums.keySet(), unlisted);
  }

  private void infer(GraphSource graph) {
    List<Node> entries = new ArrayList<>();
    Map<String, Node> results = new LinkedHashMap<>();
    Map<String, TextObject> byName = new HashMap<>();
    for (TextObject text : graph.nodes()) {
      Node node = new Node(text.kind(), text, graph.file(), "");
      text.pins().stream()
          .filter(pin -> pin.parent().isEmpty() && !pin.orphaned())
          .forEach(node::add);
      inferTypes(node);
      byName.put(text.name(), text);
      switch (text.kind()) {
        case "K2Node_VariableGet", "K2Node_VariableSet" ->
            node.pins().stream()
                .filter(pin -> pin.name().equalsIgnoreCase(node.member()))
                .findFirst()
                .ifPresent(pin -> variable(node, pin.type()));
        case "K2Node_CallDelegate",
            "K2Node_AddDelegate",
            "K2Node_AssignDelegate",
            "K2Node_RemoveDelegate",
            "K2Node_ClearDelegate" ->
            variable(node, Type.DISPATCHER);
        case "K2Node_FunctionResult" -> results.put(node.name(), node);
        case "K2Node_Composite" ->
            text.children().forEach(inner -> infer(GraphSource.of(inner, graph.file())));
        default -> {
          if (isEntry(text.kind())) {
            entries.add(node);
          }
        }
      }
    }
    for (Node entry : entries) {
      String name = functionName(entry, graph);
      // A function that another Blueprint declares is an interface's or an ancestor's.
      String declarer = entry.reference().raw("MemberParent");
      if (Fields.path(declarer).endsWith("_C")) {
        ancestry.add(Fields.objectName(declarer));
      }
      boolean event = !entry.kind().equals("K2Node_FunctionEntry");
      Node result =
          event
              ? null
              : reachedResult(entry, byName, results)
                  .or(
                      () ->
                          results.values().stream()
                              .filter(
                                  each ->
                                      entries.size() == 1 || each.member().equalsIgnoreCase(name))
                              .findFirst())
                  .orElse(null);
      functions.put(
          name,
          new Signature(
              source.name(),
              name,
              parameters(entry.outputs(), !event),
              result == null ? List.of() : parameters(result.inputs(), false)));
    }
  }

  /** Goes by the wires, because a Return node keeps the old name of a function that was renamed. */
  private static Optional<Node> reachedResult(
      Node entry, Map<String, TextObject> nodes, Map<String, Node> results) {
    Set<TextObject> seen = new HashSet<>();
    Deque<TextObject> open = new ArrayDeque<>(List.of(entry.text()));
    while (!open.isEmpty() && !results.isEmpty()) {
      TextObject node = open.pop();
      if (results.containsKey(node.name())) {
        return Optional.ofNullable(results.get(node.name()));
      }
      node.pins().stream()
          .filter(pin -> pin.output() && pin.type().kind() == Kind.EXEC)
          .flatMap(pin -> pin.links().stream())
          .map(link -> nodes.get(link.substring(0, Math.max(0, link.lastIndexOf(' ')))))
          .filter(next -> next != null && seen.add(next))
          .forEach(open::push);
    }
    return Optional.empty();
  }

  private void variable(Node node, Type type) {
    // An asset declares its own variables, so any other is Unreal's, whose value is not known.
    if (!source.isAsset() && isOwn(node) && !type.isWildcard() && type.kind() != Kind.EXEC) {
      variables.putIfAbsent(
          node.member(),
          new Variable(node.member(), type, node.reference().text("MemberGuid"), ""));
    }
  }

  private void inferTypes(Node node) {
    List<String> entries = node.text().all("EnumEntries");
    if (!entries.isEmpty()) {
      enums.putIfAbsent(
          Fields.objectName(node.text().raw("Enum")),
          entries.stream().map(Fields::unquote).toList());
    }
    String struct = Fields.objectName(node.text().raw("StructType"));
    Map<String, PinText> wholes = new HashMap<>();
    for (PinText pin : node.text().pins()) {
      PinText whole = wholes.get(pin.parent());
      if (whole != null) {
        members.putIfAbsent(
            whole.type().name() + "." + Structs.memberName(pin.memberOf(whole)), pin.type());
      } else if (!struct.isEmpty()) {
        members.putIfAbsent(struct + "." + Structs.memberName(pin.name()), pin.type());
      }
      if (pin.type().kind() == Kind.STRUCT && !pin.id().isEmpty()) {
        wholes.put(pin.id(), pin);
      }
    }
  }

  private static List<Parameter> parameters(List<Pin> pins, boolean references) {
    return pins.stream()
        .map(pin -> new Parameter(pin.name(), pin.type(), references && pin.text().reference()))
        .toList();
  }
}
