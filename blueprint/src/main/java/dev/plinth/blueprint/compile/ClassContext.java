package dev.plinth.blueprint.compile;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.StandIn;
import dev.plinth.blueprint.functions.Ubergraph;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.skeleton.SkeletonPass;
import dev.plinth.blueprint.source.ClassSetting;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.source.Variable;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.CompiledClass;
import dev.plinth.internal.Spelling;
import dev.plinth.internal.assets.Asset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One compile of one class. A node at fault becomes a trap, so that one run finds every error. */
public final class ClassContext {
  private static final int MAX_STATEMENTS = 2_000_000;

  private record Job(Signature signature, @Nullable Node entry, Consumer<FunctionContext> start) {}

  final Set<Node> reached = new HashSet<>();
  final Map<String, Term.Field> slots = new LinkedHashMap<>();
  private final Map<String, StandIn> standIns;
  private final ClassSource source;
  private final Skeleton skeleton;
  private final Palette palette;
  private final Function<String, Optional<Skeleton>> others;
  private final Map<String, Optional<Skeleton>> dependencies =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
  private final Set<String> scheduled = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Deque<Job> jobs = new ArrayDeque<>();
  private int statements;

  public ClassContext(
      ClassSource source,
      Skeleton skeleton,
      Palette palette,
      Map<String, StandIn> standIns,
      Function<String, Optional<Skeleton>> others) {
    this.source = source;
    this.skeleton = skeleton;
    this.palette = palette;
    this.standIns = standIns;
    this.others = others;
  }

  /** Runs the front end. Call it once. */
  public CompiledClass compile() {
    Ubergraph graph =
        new Ubergraph(
            source,
            skeleton::resolve,
            palette.expansions,
            this::find,
            error -> report(error.diagnostic()));
    source.graphs().forEach(this::refuseIfForeign);
    graph.entries().forEach(this::schedule);
    graph.nodes().stream()
        .filter(node -> !node.isPure() && node.entrances().isEmpty() && !reached.contains(node))
        .forEach(this::scheduleStandIn);
    List<Body> bodies = new ArrayList<>();
    while (!jobs.isEmpty()) {
      bodies.add(lower(jobs.remove()));
    }
    List<Body> finished = EventParameters.localise(bodies, slots);
    prune(graph.nodes());
    Map<String, @Nullable Object> defaults = defaults();
    List<Diagnostic> sorted =
        diagnostics.stream()
            .sorted(Comparator.comparing(Diagnostic::file).thenComparingInt(Diagnostic::line))
            .toList();
    return new CompiledClass(
        source, skeleton, finished, List.copyOf(slots.values()), defaults, dependencies, sorted);
  }

  public ClassSource source() {
    return source;
  }

  public Skeleton skeleton() {
    return skeleton;
  }

  public Palette palette() {
    return palette;
  }

  /** Another class's skeleton, on which this class then depends. */
  public Optional<Skeleton> find(String className) {
    return className.isEmpty() ? Optional.empty() : dependencies.computeIfAbsent(className, others);
  }

  public void report(Diagnostic diagnostic) {
    diagnostics.add(diagnostic);
  }

  Palette.Handler handler(Node node) {
    StandIn standIn = standIn(node);
    Palette.Handler handler =
        standIn == null ? palette.handlers.get(node.kind()) : palette.standIn.apply(standIn);
    if (handler == null) {
      String macro = node.text().macro();
      throw node.error(
          "blueprint-unsupported",
          macro.isEmpty()
              ? "nothing here can run a "
                  + node.kind()
                  + "; bind a stand-in, or add the bundle that brings it"
              : "the body of the macro "
                  + macro
                  + " is not at hand; put its library beside this class");
    }
    return handler;
  }

  /** Adds a function without parameters that the runtime calls to resume the event graph. */
  void resume(String name, Consumer<FunctionContext> start) {
    if (scheduled.add(name)) {
      jobs.add(new Job(new Signature(source.name(), name, List.of(), List.of()), null, start));
    }
  }

  /** Each reader repeats its pure nodes, so a small graph can ask for a vast amount of code. */
  void count() {
    if (++statements > MAX_STATEMENTS) {
      throw source.error(
          "blueprint-limit",
          "the class needs more than 2,000,000 statements",
          "keep shared pure results in variables");
    }
  }

  /** Such a graph blocks the class only if it has no other, and then the error names no node. */
  private void refuseIfForeign(GraphSource graph) {
    graph
        .foreignNode()
        .ifPresent(
            node -> {
              String cause =
                  graph.name()
                      + " is not a Blueprint graph that Plinth runs: it has a "
                      + node.kind();
              report(
                  new Diagnostic(
                      "error",
                      "blueprint-graph-kind",
                      graph.file(),
                      node.line(),
                      source.scripts().isEmpty() && !source.isAsset() ? "" : node.place(),
                      "",
                      cause));
            });
  }

  private @Nullable StandIn standIn(Node node) {
    if (standIns.isEmpty() || SkeletonPass.isEntry(node.kind())) {
      return null;
    }
    boolean namesAnother =
        node.kind().contains("Call")
            || node.kind().endsWith("Operator")
            || (!Fields.path(node.reference().raw("MemberParent")).isEmpty()
                && !node.kind().endsWith("Result")
                && !node.kind().endsWith("Struct"));
    return standIns.getOrDefault(namesAnother ? node.member() : "", standIns.get(node.kind()));
  }

  /** An event of Unreal's world that has a stand-in is fired by calling the node's name. */
  private void scheduleStandIn(Node event) {
    if (standIn(event) != null) {
      resume(event.name(), out -> out.compile(event, ""));
    }
  }

  private void schedule(Ubergraph.Entry entry) {
    Node node = entry.node();
    Signature signature = skeleton.functions().get(entry.name());
    Skeleton parent = skeleton.parent();
    Signature overridden = parent == null ? null : parent.functions().get(entry.name());
    reached.add(node);
    if (signature == null || !scheduled.add(entry.name())) {
      report(node.error("blueprint-duplicate", entry.name() + " is defined twice").diagnostic());
    } else if (overridden != null && !overridden.matches(signature)) {
      String cause = entry.name() + " has other pins than the function that it overrides in ";
      report(node.error("blueprint-signature", cause + overridden.owner()).diagnostic());
    } else {
      jobs.add(new Job(signature, node, out -> out.compile(node, "")));
    }
  }

  /** Tries to turn the flow stack into plain jumps first, which nearly always works. */
  private Body lower(Job job) {
    Node entry = job.entry();
    boolean event = entry == null || !entry.kind().equals("K2Node_FunctionEntry");
    return new FunctionContext(this, job.signature(), event, Chains.Mode.JUMPS)
        .lower(job.start())
        .or(
            () ->
                new FunctionContext(this, job.signature(), event, Chains.Mode.FLOW_STACK)
                    .lower(job.start()))
        .orElseThrow();
  }

  /** Nodes that never run are still checked, so that none is dropped in silence. */
  private void prune(List<Node> nodes) {
    FunctionContext dry =
        new FunctionContext(
            this, new Signature("", "", List.of(), List.of()), true, Chains.Mode.PRUNED);
    for (Node node : nodes.stream().filter(node -> !reached.contains(node)).toList()) {
      if (node.isPure()) {
        dry.check(node);
      } else if (node.entrances().isEmpty() && !palette.handlers.containsKey(node.kind())) {
        new FunctionContext(this, dry.signature(), true, Chains.Mode.PRUNED).compile(node, "");
      } else {
        report(
            node.error("blueprint-pruned", "execution never reaches this node")
                .diagnostic()
                .asWarning());
        dry.compile(node, node.entrances().stream().map(Pin::name).findFirst().orElse(""));
      }
    }
  }

  private static Diagnostic unsetDefault(ClassSetting setting, PlinthException why) {
    String cause = "the default of " + setting.name() + " is not set: " + why.problem().cause();
    return new Diagnostic("warning", "blueprint-default", setting.file(), 0, "", "", cause);
  }

  private Map<String, @Nullable Object> defaults() {
    Map<String, @Nullable Object> defaults = new HashMap<>();
    for (ClassSetting setting : source.defaults()) {
      try {
        Variable variable = skeleton.variables().get(setting.name());
        if (variable == null) {
          throw setting.error(
              "there is no variable " + setting.name(),
              Spelling.mend(
                  setting.name(), skeleton.variables().keySet(), "declare it under [Variables]"));
        }
        defaults.put(variable.name(), skeleton.literals().parse(variable.type(), setting.value()));
      } catch (PlinthException e) {
        Diagnostic unfit = Diagnostic.of(e.problem().at(setting.file(), setting.line()));
        report(Asset.isNamed(setting.file()) ? unsetDefault(setting, e) : unfit);
      }
    }
    for (Variable variable : source.variables()) {
      if (!variable.component().isEmpty() && find(variable.component()).isEmpty()) {
        String cause =
            "there is no class " + variable.component() + " for the component " + variable.name();
        report(Diagnostic.of(source.error("blueprint-class-absent", cause, "").problem()));
      }
    }
    return defaults;
  }
}
