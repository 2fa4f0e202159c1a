package dev.plinth.blueprint;

import static java.util.stream.Collectors.joining;

import dev.plinth.Problem;
import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.graph.PinDraft;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A world, a folder and a graph to build. */
abstract class ScriptFixture implements World.Listener {
  static final Type INTS = Type.INT.array();

  @TempDir Path folder;
  final World world = Worlds.create();
  final List<String> printed = new ArrayList<>();
  final List<String> warned = new ArrayList<>();
  GraphBuilder g = new GraphBuilder();

  @BeforeEach
  void listen() {
    world.listen(this);
  }

  @Override
  public void printed(String text) {
    printed.add(text);
  }

  @Override
  public void warned(Problem problem) {
    warned.add(problem.code());
  }

  Path write(String file, String text) {
    try {
      Path path = folder.resolve(file);
      Files.createDirectories(path.getParent());
      return Files.move(
          Files.writeString(folder.resolve(".next"), text),
          path,
          StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Saves the graph as a class, and starts a new graph. */
  Path save(String name) {
    Path file = write(name + ".t3d", g.text());
    g = new GraphBuilder();
    return file;
  }

  ScriptObject spawn() {
    return world.spawn(world.load(save("Script")));
  }

  /** Spawns the graph, calls each function, and gives what was printed. */
  String run(String... functions) {
    return call(spawn(), functions);
  }

  String call(ScriptObject object, String... functions) {
    Arrays.stream(functions).forEach(object::call);
    return said();
  }

  String tick(double seconds) {
    world.tick(seconds);
    return said();
  }

  String said() {
    String said = String.join(" ", printed);
    printed.clear();
    return said;
  }

  List<String> findings() {
    return world.check(save("Script")).stream()
        .map(
            found ->
                (found.severity() + " " + found.code() + " " + found.node() + " " + found.pin())
                    .strip())
        .toList();
  }

  NodeDraft show(Object number) {
    return g.print(
        g.call("KismetStringLibrary", "Conv_IntToString")
            .in("InInt", number)
            .out("ReturnValue", Type.STRING));
  }

  NodeDraft add(Object a, Object b) {
    return g.math("Add_IntInt", Type.INT, a, b);
  }

  NodeDraft number(String variable) {
    return g.get(variable, Type.INT);
  }

  NodeDraft bump(String variable) {
    return g.set(variable, add(number(variable), 1));
  }

  NodeDraft array(String function, Object target) {
    return g.call("KismetArrayLibrary", function).in("TargetArray", target);
  }

  NodeDraft item(Object array, Object index) {
    return g.node("GetArrayItem")
        .in("Array", array)
        .in("Dimension 1", index)
        .out("Output", Type.INT);
  }

  NodeDraft self(String function) {
    return g.call("", function).impure();
  }

  NodeDraft delay(String kind, double seconds) {
    return g.call("KismetSystemLibrary", kind).impure().in("Duration", seconds);
  }

  /** Defines a pure function that counts its calls in Calls, and gives a call of it. */
  NodeDraft counted() {
    g.function("Next").then(bump("Calls")).then(g.result("Next").in("N", number("Calls")));
    return g.call("", "Next").out("N", Type.INT);
  }

  /** Splits a pin as the editor does, which hides it and lists its parts. */
  static void split(NodeDraft node, String whole, String... parts) {
    List<PinDraft> pins = Arrays.stream(parts).map(node::pin).toList();
    pins.forEach(part -> part.with("ParentPin=" + node.pin(whole).address()));
    node.pin(whole)
        .with(
            pins.stream()
                .map(PinDraft::address)
                .collect(joining(",", "SubPins=(", ",),bHidden=True")));
  }

  /** Gives a value as the only result of a function, and calls that. */
  Object result(Object value) {
    g.function("F").then(g.result("F").in("Out", value));
    return spawn().call("F").get("Out");
  }

  /** Makes an event that enters a node by a pin. */
  void enters(String event, NodeDraft node, String pin) {
    g.event(event).pin("then").wire(node.pin(pin));
  }
}
