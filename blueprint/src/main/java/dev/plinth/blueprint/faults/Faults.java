package dev.plinth.blueprint.faults;

import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Signatures;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.source.GraphSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the editor would refuse too: a wire to nothing, an orphaned pin, and a function,
 * variable or macro of the project that is gone. What cannot be known is a warning.
 */
public final class Faults {
  /** What these name may be Unreal's own, though a Blueprint's GUID is stored with it. */
  private static final Set<String> OVERRIDES =
      Set.of(
          "K2Node_FunctionEntry",
          "K2Node_FunctionResult",
          "K2Node_Event",
          "K2Node_CallParentFunction");

  private final List<Diagnostic> found = new ArrayList<>();
  private final Map<String, Set<String>> unknown = new TreeMap<>();
  private final AssetContents asset;
  private final Members members;
  private final EditorNames names = new EditorNames(Map.of());

  private Faults(AssetContents asset, AssetLibrary library) {
    this.asset = asset;
    members = new Members(asset, library);
  }

  public static List<Diagnostic> in(AssetContents asset, AssetLibrary library) {
    Faults faults = new Faults(asset, library);
    for (String note : asset.unread()) {
      faults.found.add(
          new Diagnostic("warning", "blueprint-unread", asset.file(), 0, "", "", note));
    }
    for (GraphSource outer : asset.graphs()) {
      // The wires of a node that was not read would all seem to dangle.
      if (!asset.incomplete().contains(outer.name())) {
        Set<String> locals = localsOf(outer);
        GraphSource.withInner(List.of(outer)).forEach(graph -> faults.check(graph, locals));
      }
    }
    faults.unknown.forEach(
        (holder, absent) -> {
          String cause =
              "no asset at hand shows that " + holder + " still has " + String.join(", ", absent);
          faults.found.add(
              new Diagnostic(
                  "warning", "blueprint-member-unknown", asset.file(), 0, "", "", cause));
        });
    return faults.found;
  }

  /** The names and GUIDs of a function's locals and parameters. */
  private static Set<String> localsOf(GraphSource graph) {
    Set<String> locals = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (TextObject node : graph.nodes()) {
      if (node.kind().equals("K2Node_FunctionEntry")
          || node.kind().equals("K2Node_FunctionResult")) {
        node.pins().forEach(pin -> locals.add(pin.name()));
        Signatures.locals(node, new EditorNames(Map.of()))
            .forEach(local -> Collections.addAll(locals, local.name(), local.guid()));
      }
    }
    locals.remove("");
    return locals;
  }

  private void check(GraphSource graph, Set<String> locals) {
    Wires wires = new Wires(graph);
    for (TextObject node : graph.nodes()) {
      for (PinText pin : node.pins()) {
        if (pin.orphaned()) {
          report(
              "blueprint-orphan",
              node,
              pin,
              "the node no longer has this pin; move its wire or its value, and refresh the node");
        }
        String own = Wires.address(node, pin);
        if (pin.links().stream()
            .anyMatch(
                link -> wires.end(link).filter(end -> end.pin.links().contains(own)).isEmpty())) {
          report(
              "blueprint-dangling",
              node,
              pin,
              "its wire has no other end; break it, and wire the pin again");
        }
      }
      checkMember(node, locals);
    }
  }

  private void checkMember(TextObject node, Set<String> locals) {
    Fields reference = node.reference();
    String macro = node.macro();
    String name = macro.isEmpty() ? reference.text("MemberName") : Fields.objectName(macro);
    String owner =
        macro.isEmpty()
            ? Fields.path(reference.raw("MemberParent"))
            : macro.substring(0, Math.max(0, macro.lastIndexOf(':')));
    String guid =
        macro.isEmpty()
            ? reference.text("MemberGuid")
            : Fields.of(node.raw("MacroGraphReference")).text("GraphGuid");
    if (node.kind().equals("K2Node_MacroInstance")
        && macro.isEmpty()
        && !node.raw("MacroGraphReference").isEmpty()) {
      report("blueprint-member-gone", node, null, "its macro is gone");
    } else if (!reference.text("MemberScope").isEmpty()) {
      if (!locals.contains(name) && !locals.contains(guid)) {
        report(
            "blueprint-member-gone",
            node,
            null,
            "the function has no local variable " + name + " any more");
      }
    } else if (!OVERRIDES.contains(node.kind())) {
      Members.Verdict verdict =
          members.judge(reference.flag("bSelfContext") ? "" : owner, name, guid);
      String holder =
          owner.isEmpty() || reference.flag("bSelfContext")
              ? asset.name()
              : Fields.objectName(owner);
      switch (verdict) {
        case GONE ->
            report("blueprint-member-gone", node, null, holder + " has no " + name + " any more");
        case UNKNOWN -> unknown.computeIfAbsent(holder, _ -> new TreeSet<>()).add(name);
        case PRESENT -> {}
      }
    }
  }

  /** A node without any wire is left out when the editor compiles. */
  private void report(String code, TextObject node, @Nullable PinText pin, String message) {
    boolean used = node.pins().stream().anyMatch(each -> !each.links().isEmpty());
    found.add(
        new Diagnostic(
            used ? "error" : "warning",
            code,
            asset.file(),
            0,
            node.place(),
            pin == null ? "" : names.name(pin),
            names.title(node) + ": " + message));
  }
}
