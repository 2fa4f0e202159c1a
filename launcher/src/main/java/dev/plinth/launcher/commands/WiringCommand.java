package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.launcher.framework.EmbeddedFelix;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.osgi.framework.Bundle;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code platform wiring}. */
@CommandLine.Command(
    description = {
      "Show as a tree the bundles that a platform is wired to, and what it takes from each.",
      "Exits 1 if it is not resolved."
    },
    footer = "%nExample:%n  plinth platform wiring Toy")
final class WiringCommand implements Command {
  @Parameters(
      paramLabel = "NAME",
      completionCandidates = BundleNames.Candidates.class,
      description = "A platform, a file or a bundle.")
  String name;

  /**
   * A bundle in the tree.
   *
   * @param gives what the one above takes from it
   * @param uses empty for the engine's own bundles, and for one that is in the tree already
   */
  record Node(String name, String version, List<String> gives, List<Node> uses) {}

  private final Set<Bundle> shown = new HashSet<>();

  @Override
  public Result run(Invocation invocation) {
    Engine engine = invocation.engine();
    Bundle bundle = BundleNames.find(engine, name).getFirst();
    if (bundle.adapt(BundleWiring.class) == null) {
      invocation.err().println(name + " is not resolved; see 'plinth platform diag " + name + "'");
      return Result.done().answering(false);
    }
    Node top = node(engine, bundle, List.of());
    return Result.of(top, () -> text(top, "", ""));
  }

  private Node node(Engine engine, Bundle bundle, List<String> gives) {
    Map<Bundle, List<String>> givers = new TreeMap<>();
    BundleWiring wiring = bundle.adapt(BundleWiring.class);
    if (wiring != null && !EmbeddedFelix.isOwn(bundle) && shown.add(bundle)) {
      for (BundleWire wire : wiring.getRequiredWires(null)) {
        String namespace = wire.getCapability().getNamespace();
        Object what =
            namespace.equals(PackageNamespace.PACKAGE_NAMESPACE)
                ? wire.getCapability().getAttributes().get(namespace)
                : namespace;
        givers
            .computeIfAbsent(wire.getProvider().getBundle(), _ -> new ArrayList<>())
            .add(String.valueOf(what));
      }
      engine
          .platforms()
          .find(BundleNames.of(bundle))
          .ifPresent(
              platform ->
                  platform
                      .hal()
                      .parts()
                      .forEach(
                          (part, lender) -> {
                            if (!lender.equals(platform.name())) {
                              givers
                                  .computeIfAbsent(
                                      BundleNames.find(engine, lender.toString()).getFirst(),
                                      _ -> new ArrayList<>())
                                  .add("the " + part + " part");
                            }
                          }));
    }
    List<Node> uses = new ArrayList<>();
    givers.forEach((giver, taken) -> uses.add(node(engine, giver, taken)));
    return new Node(BundleNames.of(bundle), bundle.getVersion().toString(), gives, uses);
  }

  private static String text(Node node, String branch, String indent) {
    StringBuilder text =
        new StringBuilder(branch)
            .append(
                Table.printable(
                    node.name
                        + " "
                        + node.version
                        + (node.gives.isEmpty() ? "" : ": " + String.join(", ", node.gives))))
            .append('\n');
    for (int i = 0; i < node.uses.size(); i++) {
      boolean last = i == node.uses.size() - 1;
      text.append(
          text(node.uses.get(i), indent + (last ? "`- " : "+- "), indent + (last ? "   " : "|  ")));
    }
    return text.toString();
  }
}
