package dev.plinth.blueprint.uses;

import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Declaration;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.value.Kind;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the uses in one Blueprint. */
public final class Uses {
  /**
   * The properties by which a node names a class, an enum, a struct or an asset, with what it does
   * to that.
   */
  private static final Map<String, String> SUBJECTS =
      new TreeMap<>(
          Map.of(
              "TargetType",
              "casts to",
              "StructType",
              "uses",
              "Enum",
              "uses",
              "ProxyFactoryClass",
              "uses",
              "CustomClass",
              "uses",
              "InputAction",
              "handles"));

  private static final Pattern WORD = Pattern.compile("[^<>,/.:\\[\\]\" ]+");

  private final Set<Use> found = new LinkedHashSet<>();
  private final Outline outline;
  private final String file;
  private final Query query;

  private Uses(Outline outline, String file, Query query) {
    this.outline = outline;
    this.file = file;
    this.query = query;
  }

  public static List<Use> in(Outline outline, String file, Query query) {
    Uses uses = new Uses(outline, file, query);
    uses.declaredClass("", "extends", outline.parent());
    outline.interfaces().forEach(name -> uses.declaredClass("", "implements", name));
    outline.declarations().forEach(uses::declaration);
    outline.graphs().forEach(uses::graph);
    return List.copyOf(uses.found);
  }

  private void declaredClass(String within, String how, String text) {
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      if (query.matchesClass(word.group())) {
        found.add(new Use(file, "", within, how, word.group(), ""));
      }
    }
  }

  private void declaration(Declaration declared) {
    String within = declared.section() + " " + declared.name();
    if (query.matchesMember(outline.name(), declared.name())) {
      boolean sets =
          declared.section() == Declaration.Section.DEFAULT
              || declared.section() == Declaration.Section.INHERITED_COMPONENT;
      found.add(new Use(file, "", within, sets ? "sets" : "declares", declared.name(), ""));
    }
    declaredClass(within, "has type", declared.type());
    referenceIn(within, declared.value());
    declared
        .settings()
        .forEach(
            (key, value) -> {
              if (key.endsWith(AssetContents.BINDING)
                  && query.matchesMember(outline.name(), value)) {
                found.add(new Use(file, "", within, "binds", value, ""));
              }
              referenceIn(within, value);
            });
  }

  /** A value names an asset by its package, of which the last step counts. */
  private void referenceIn(String within, String value) {
    if (value.startsWith("/")
        || value.startsWith("\"/")
        || value.startsWith("[/")
        || value.startsWith("[\"/")) {
      for (String path : value.split(", ", -1)) {
        declaredClass(within, "refers to", Fields.objectName(path.replaceAll("[\\[\\]\"]", "")));
      }
    }
  }

  private void graph(GraphSource graph) {
    EntryPoints entries = null;
    for (TextObject node : graph.nodes()) {
      Map<String, String> uses = usesOf(node, graph);
      if (!uses.isEmpty()) {
        entries = entries == null ? new EntryPoints(graph, outline.names()) : entries;
        String within = entries.of(node);
        uses.forEach(
            (name, how) ->
                found.add(new Use(file, graph.name(), within, how, name, node.text("NodeGuid"))));
      }
    }
  }

  /** How a node uses each name that matches. */
  private Map<String, String> usesOf(TextObject node, GraphSource graph) {
    Map<String, String> uses = new LinkedHashMap<>();
    Fields reference = node.reference();
    String macro = node.macro();
    String owner =
        Fields.objectName(
            macro.isEmpty()
                ? reference.raw("MemberParent")
                : macro.substring(0, Math.max(0, macro.lastIndexOf(':'))));
    String member = memberOf(node, graph);
    boolean local = !reference.text("MemberScope").isEmpty();
    if (!member.isEmpty()
        && (query.matchesMember(owner.isEmpty() ? outline.name() : owner, member)
            || (!owner.isEmpty() && query.matchesClass(owner)))) {
      uses.put(
          owner.isEmpty() ? member : owner + "." + member, verb(node) + (local ? " local" : ""));
    }
    if (query.matchesMember(outline.name(), node.text("ComponentPropertyName"))) {
      uses.put(node.text("ComponentPropertyName"), "handles");
    }
    SUBJECTS.forEach(
        (key, how) -> {
          String subject = node.raw(key).isEmpty() ? "" : Fields.objectName(node.raw(key));
          if (query.matchesClass(subject)) {
            uses.put(subject, how);
          }
        });
    for (PinText pin : node.pins()) {
      if (!pin.hidden()
          && pin.links().isEmpty()
          && pin.literal().startsWith("/")
          && pin.type().kind() != Kind.STRING
          && query.matchesClass(Fields.objectName(pin.literal()))) {
        uses.put(Fields.objectName(pin.literal()), "refers to");
      } else if (pin.type().kind() == Kind.BYTE
          && !pin.output()
          && pin.links().isEmpty()
          && query.matchesClass(pin.type().name())) {
        uses.putIfAbsent(pin.type().name(), "uses");
      } else if (verb(node).equals("defines")
          && pin.output()
          && query.matchesClass(
              pin.type().isContainer() ? pin.type().element().name() : pin.type().name())) {
        uses.putIfAbsent(pin.look().type(), "takes");
      }
    }
    return uses;
  }

  private static String memberOf(TextObject node, GraphSource graph) {
    return switch (node.kind()) {
      case "K2Node_FunctionResult" -> "";
      case "K2Node_FunctionEntry" -> node.member().isEmpty() ? graph.name() : node.member();
      case "K2Node_MacroInstance" -> Fields.objectName(node.macro());
      case "K2Node_CreateDelegate" -> node.text("SelectedFunctionName");
      case "K2Node_ComponentBoundEvent", "K2Node_ActorBoundEvent" ->
          node.text("DelegatePropertyName");
      case "K2Node_InputAction" -> node.text("InputActionName");
      case "K2Node_Timeline" -> node.text("TimelineName");
      default -> node.member().isEmpty() ? node.text("ProxyFactoryFunctionName") : node.member();
    };
  }

  private static String verb(TextObject node) {
    return switch (node.kind()) {
      case "K2Node_VariableGet" -> "reads";
      case "K2Node_VariableSet" -> "writes";
      case "K2Node_FunctionEntry", "K2Node_CustomEvent" -> "defines";
      case "K2Node_Event",
          "K2Node_ComponentBoundEvent",
          "K2Node_ActorBoundEvent",
          "K2Node_InputAction" ->
          "handles";
      case "K2Node_AddDelegate", "K2Node_AssignDelegate", "K2Node_CreateDelegate" -> "binds";
      case "K2Node_RemoveDelegate", "K2Node_ClearDelegate" -> "unbinds";
      default -> "calls";
    };
  }
}
