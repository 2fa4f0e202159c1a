package dev.plinth.it.blueprint;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.plinth.blueprint.Blueprints;
import dev.plinth.blueprint.FunctionLibrary;
import dev.plinth.blueprint.ScriptFault;
import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.node.NodeExpansion;
import dev.plinth.blueprint.node.NodeHandler;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.host.Host;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Eventually;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A platform brings a function, a handler and an expansion, and takes them away again. */
class ExtensionsIT {
  private static final String IMPORTS =
      "package toy; import dev.plinth.blueprint.*; import dev.plinth.blueprint.graph.*; import dev.plinth.blueprint.node.*; import java.util.*;\n";

  @TempDir Path root;

  private static BundleJar toy() {
    return BundleJar.platform("Toy")
        .imports(
            "dev.plinth.blueprint",
            "dev.plinth.blueprint.graph",
            "dev.plinth.blueprint.node",
            "dev.plinth.blueprint.value")
        .code(
            IMPORTS
                + """
            public class Nodes implements FunctionLibrary, NodeHandler {
              public static int Triple(int n) { return 3 * n; }
              public String name() { return "ToyLibrary"; }
              public List<Class<?>> classes() { return List.of(Nodes.class); }
              public Set<String> kinds() { return Set.of("K2Node_ToySeven"); }
              public void compile(Node node, Emitter out) { out.write(node.output(), Term.of(7)); }
            }""",
            IMPORTS
                + """
            public class Alias implements NodeExpansion {
              public Set<String> kinds() { return Set.of("K2Node_ToyLucky"); }
              public boolean expand(Node node, java.util.function.Function<String, Node> add) {
                node.output().replaceWith(add.apply("K2Node_ToySeven").add("N", true, node.output().type()));
                return false;
              }
            }""")
        .declares(FunctionLibrary.class, "toy.Nodes", "functions")
        .declares(NodeHandler.class, "toy.Nodes", "seven")
        .declares(NodeExpansion.class, "toy.Alias", "lucky");
  }

  @Test
  void graphsReportAPlatformThatLeftAndDoNotPinIt() throws Exception {
    GraphBuilder g = new GraphBuilder();
    NodeDraft triple =
        g.call("ToyLibrary", "Triple")
            .in("N", g.node("ToyLucky").out("N", Type.INT))
            .out("ReturnValue", Type.INT);
    g.event("Go")
        .then(g.set("Sum", g.math("Add_IntInt", Type.INT, g.get("Sum", Type.INT), triple)));
    Files.writeString(
        Files.createDirectories(root.resolve("Content/Deep")).resolve("User.t3d"), g.text());
    Path jar = toy().writeTo(Files.createDirectory(root.resolve("Platforms")).resolve("toy.jar"));
    try (Host host = Host.builder().root(root).start()) {
      List<String> console = new CopyOnWriteArrayList<>();
      host.engine().logs().redirectConsole(console::add);
      ScriptObject user = host.engine().service(Blueprints.class).project().single("User");
      user.call("Go");
      WeakReference<ClassLoader> loader =
          new WeakReference<>(
              host.engine().service(FunctionLibrary.class).getClass().getClassLoader());

      Files.delete(jar);
      host.deployments().rescan();
      eventually(
          "both nodes are reported",
          () ->
              console.toString().contains("ToyLibrary.Triple")
                  && console.toString().contains("K2Node_ToyLucky"));
      assertThatThrownBy(() -> user.call("Go"))
          .isInstanceOf(ScriptFault.class)
          .hasMessageContaining("blueprint-unsupported");
      assertThat(Eventually.isCollected(loader)).isTrue();

      toy().writeTo(jar);
      host.deployments().rescan();
      eventually("the graph runs again", () -> catchThrowable(() -> user.call("Go")) == null);
      assertThat(user.get("Sum")).isEqualTo(42);
    }
  }
}
