package dev.plinth.blueprint.source;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinTypes;
import dev.plinth.blueprint.graph.TextObject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Takes a class from the root object of a whole-asset export. */
final class AssetExport {
  private AssetExport() {}

  static void read(TextObject root, String file, ClassSource source) {
    if (!root.raw("ParentClass").isEmpty()) {
      source.parents().add(root.raw("ParentClass"));
    }
    for (String list : List.of("UbergraphPages", "FunctionGraphs", "MacroGraphs")) {
      root.listed(list).forEach(graph -> source.graphs().add(GraphSource.of(graph, file)));
    }
    for (String written : root.all("ImplementedInterfaces")) {
      Fields implemented = Fields.of(written);
      source.interfaces().add(Fields.objectName(implemented.raw("Interface")));
      Set<String> graphs =
          Fields.of(implemented.raw("Graphs")).values().stream()
              .map(Fields::objectName)
              .collect(Collectors.toSet());
      root.children().stream()
          .filter(graph -> graphs.contains(graph.name()))
          .forEach(graph -> source.graphs().add(GraphSource.of(graph, file)));
    }
    for (String written : root.all("NewVariables")) {
      Fields variable = Fields.of(written);
      String name = variable.text("VarName");
      source
          .variables()
          .add(
              new Variable(
                  name,
                  PinTypes.read(Fields.of(variable.raw("VarType")), false),
                  variable.text("VarGuid"),
                  ""));
      if (!variable.text("DefaultValue").isEmpty()) {
        source
            .defaults()
            .add(new ClassSetting(name, variable.text("DefaultValue"), file, root.line()));
      }
    }
  }
}
