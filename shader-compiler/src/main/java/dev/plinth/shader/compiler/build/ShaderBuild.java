package dev.plinth.shader.compiler.build;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Invocation;
import dev.plinth.command.Json;
import dev.plinth.shader.compiler.Reflection;
import dev.plinth.shader.compiler.source.ShaderSource;
import dev.plinth.shader.compiler.tools.FrontEnd;
import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.shader.platform.ShaderPlatforms;
import dev.plinth.staging.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles shaders for targets, on every core. Each object runs one build. */
public final class ShaderBuild {
  /** glslang recurses over expressions, and a native stack that overflows ends the process. */
  private static final long STACK_BYTES = 256L << 20;

  /** Keyed by cache too, so that every cache gets its own copy of a shared result. */
  private record Claim(Path cache, String key) {}

  private final Engine engine;
  private final Progress progress;
  private final List<ShaderPlatform> known;
  private final Map<Claim, CompletableFuture<Optional<CompiledPermutation>>> claims =
      new ConcurrentHashMap<>();
  private final Map<String, CompletableFuture<Boolean>> checks = new ConcurrentHashMap<>();
  private final Map<String, CompletableFuture<Optional<SharedModule>>> modules =
      new ConcurrentHashMap<>();
  private final Map<Reflection, String> reflections = new ConcurrentHashMap<>();
  private @Nullable FrontEnd frontEnd;
  private volatile boolean stopped;

  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          Runtime.getRuntime().availableProcessors(),
          Thread.ofPlatform().name("plinth-shader-", 0).daemon().stackSize(STACK_BYTES).factory());

  private ShaderBuild(Engine engine, Progress progress) {
    this.engine = engine;
    this.progress = progress;
    known = engine.service(ShaderPlatforms.class).list();
  }

  /** The outcomes, target by target. A shader that fails does not stop the others. */
  public static List<BuildResult> run(
      Invocation invocation,
      List<ShaderSource> sources,
      List<ShaderTarget> targets,
      boolean optimize)
      throws IOException, InterruptedException {
    try (Progress progress =
        new Progress(invocation, "Compiling", (long) sources.size() * targets.size())) {
      ShaderBuild build = new ShaderBuild(invocation.engine(), progress);
      try {
        List<CompletableFuture<BuildResult>> pending = new ArrayList<>();
        for (ShaderTarget target : targets) {
          pending.addAll(build.startAll(sources, target, optimize));
        }
        List<BuildResult> all = new ArrayList<>();
        for (CompletableFuture<BuildResult> built : pending) {
          all.add(built.get());
        }
        Outputs.sweep(all);
        return all;
      } catch (ExecutionException e) {
        switch (e.getCause()) {
          case UncheckedIOException io -> throw io.getCause();
          case PlinthException problem -> throw problem;
          case null, default -> throw new IllegalStateException(e);
        }
      } finally {
        build.stop();
      }
    }
  }

  /** Queues a step that may itself end later. No thread waits for one that is queued. */
  <T> CompletableFuture<T> later(Supplier<CompletableFuture<T>> step) {
    return CompletableFuture.completedFuture(step).thenComposeAsync(Supplier::get, threads);
  }

  /** The tools, loaded by the first shader that needs them. */
  synchronized FrontEnd frontEnd() {
    if (frontEnd == null) {
      frontEnd = FrontEnd.load(engine.directories());
    }
    return frontEnd;
  }

  /** The artifact of a key. Only the first to ask makes it, and the others do not wait for that. */
  CompletableFuture<Optional<CompiledPermutation>> once(
      Cache cache, String key, Supplier<Optional<CompiledPermutation>> make) {
    return once(
        claims,
        new Claim(cache.folder(), key),
        () -> CompiledPermutation.load(cache, key).or(make));
  }

  /** The module of a key. A second to ask waits, but only for a thread that is at work on it. */
  Optional<SharedModule> module(String key, Supplier<Optional<SharedModule>> make) {
    return once(modules, key, make).join();
  }

  /** The same for the outcome of a check. */
  CompletableFuture<Boolean> checkOnce(String key, Supplier<Boolean> check) {
    return once(checks, key, check);
  }

  private static <K, V> CompletableFuture<V> once(
      Map<K, CompletableFuture<V>> begun, K key, Supplier<V> make) {
    CompletableFuture<V> mine = new CompletableFuture<>();
    CompletableFuture<V> earlier = begun.putIfAbsent(key, mine);
    return earlier != null ? earlier : mine.completeAsync(make, Runnable::run);
  }

  /** Most permutations share their interface with many others. */
  String json(Reflection reflection) {
    return reflections.computeIfAbsent(reflection, Json::line);
  }

  Progress progress() {
    return progress;
  }

  boolean isStopped() {
    return stopped;
  }

  private List<CompletableFuture<BuildResult>> startAll(
      List<ShaderSource> sources, ShaderTarget target, boolean optimize) {
    Map<String, CompletableFuture<Optional<Pair.Stage>>> stages = new HashMap<>();
    sources.forEach(source -> stages.put(source.name(), new CompletableFuture<>()));
    List<CompletableFuture<BuildResult>> pending = new ArrayList<>();
    for (ShaderSource source : sources) {
      var own = Objects.requireNonNull(stages.get(source.name()));
      var vertex =
          source
              .vertexName()
              .map(stages::get)
              .orElse(CompletableFuture.completedFuture(Optional.empty()));
      pending.add(
          later(() -> start(source, target, optimize, own, vertex))
              .whenComplete((_, _) -> own.complete(Optional.empty())));
    }
    return pending;
  }

  private CompletableFuture<BuildResult> start(
      ShaderSource source,
      ShaderTarget target,
      boolean optimize,
      CompletableFuture<Optional<Pair.Stage>> own,
      CompletableFuture<Optional<Pair.Stage>> vertex) {
    try {
      return new JobRun(this, Job.plan(source, target, optimize, known), own, vertex).start();
    } catch (PlinthException e) {
      return CompletableFuture.completedFuture(
          BuildResult.failed(source, target, List.of(e.problem())));
    } finally {
      progress.step();
    }
  }

  /** The library must outlive the calls that are still in it. */
  private void stop() {
    stopped = true;
    threads.close();
    synchronized (this) {
      if (frontEnd != null) {
        frontEnd.close();
      }
    }
  }
}
