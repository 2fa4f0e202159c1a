package dev.plinth.shader.compiler.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.shader.compiler.Reflection;
import dev.plinth.shader.compiler.ShaderCode;
import dev.plinth.shader.compiler.formats.Bindings;
import dev.plinth.shader.compiler.source.Digest;
import dev.plinth.shader.compiler.source.FunctionStubs;
import dev.plinth.shader.compiler.source.Includes;
import dev.plinth.shader.compiler.source.LiveCode;
import dev.plinth.shader.compiler.source.Permutation;
import dev.plinth.shader.compiler.source.SourceText;
import dev.plinth.shader.compiler.spirv.Reflector;
import dev.plinth.shader.compiler.tools.FrontEnd;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes one job from its text to its files, which change only if every permutation compiles. */
final class JobRun {
  private final ShaderBuild build;
  private final Job job;
  private final CompletableFuture<Optional<Pair.Stage>> own;
  private final CompletableFuture<Optional<Pair.Stage>> vertex;
  private final Cache cache;
  private final Includes includes;
  private final AtomicInteger compiled = new AtomicInteger();
  private final AtomicInteger firstFailure = new AtomicInteger(Integer.MAX_VALUE);
  private final AtomicReference<@Nullable FunctionStubs> stubs = new AtomicReference<>();
  private final Set<Problem> warnings = ConcurrentHashMap.newKeySet();

  /**
   * Nothing is compiled yet.
   *
   * @param own is given the artifacts, if every permutation compiles
   * @param vertex the same of the vertex shader that it must fit, or empty
   */
  JobRun(
      ShaderBuild build,
      Job job,
      CompletableFuture<Optional<Pair.Stage>> own,
      CompletableFuture<Optional<Pair.Stage>> vertex) {
    this.own = own;
    this.vertex = vertex;
    this.build = build;
    this.job = job;
    cache = job.target().cache();
    includes = new Includes(job.target().includePath(), job.file());
  }

  CompletableFuture<BuildResult> start() {
    Includes replayed = new Includes(job.target().includePath(), job.file());
    Optional<List<CompiledPermutation>> cached =
        IncludeManifest.replay(cache, job.manifestKey(), replayed);
    if (cached.isPresent()) {
      return writeIfItFits(cached.get(), replayed);
    }
    build.progress().grow(job.wanted().size());
    List<CompletableFuture<Optional<CompiledPermutation>>> pending = new ArrayList<>();
    for (int i = 0; i < job.wanted().size(); i++) {
      int number = i;
      pending.add(
          build.later(() -> permutation(number)).thenApply(artifact -> counted(number, artifact)));
    }
    return CompletableFuture.allOf(pending.toArray(CompletableFuture<?>[]::new))
        .thenCompose(
            _ -> finish(pending.stream().flatMap(artifact -> artifact.join().stream()).toList()));
  }

  private CompletableFuture<Optional<CompiledPermutation>> permutation(int number) {
    // Only the first permutation that fails is reported, so the later ones need not be tried.
    if (number > firstFailure.get() || build.isStopped()) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    Permutation permutation = job.wanted().get(number);
    Optional<LiveCode> code =
        Optional.ofNullable(stubs.get())
            .flatMap(guess -> preprocess(permutation, guess::textOf))
            .filter(FunctionStubs::wereUnused);
    if (code.isEmpty()) {
      code = preprocess(permutation, SourceText::text);
      if (code.isEmpty()) {
        return CompletableFuture.completedFuture(Optional.empty());
      }
      FunctionStubs unused =
          new FunctionStubs(code.get(), includes.files(), permutation.defines().keySet());
      stubs.updateAndGet(guess -> guess == null ? unused : guess.and(unused));
    }
    String text = code.get().text();
    String key = job.artifactKey(text);
    return build
        .once(cache, key, () -> compile(key, text, permutation))
        .thenCombine(
            checkWhole(code.get(), permutation),
            // A check that failed may have been another permutation's, and the fault only its own.
            (artifact, good) -> artifact.filter(_ -> good || compilesWhole(permutation)));
  }

  /** Parses the functions that were cut, once for all the permutations that have the same. */
  private CompletableFuture<Boolean> checkWhole(LiveCode code, Permutation permutation) {
    return code.dead().isEmpty()
        ? CompletableFuture.completedFuture(true)
        : build.checkOnce(
            Digest.of(job.settings().key(), code.outline()), () -> compilesWhole(permutation));
  }

  private boolean compilesWhole(Permutation permutation) {
    FrontEnd.Input whole = input(permutation, SourceText::text, job.settings().plain());
    return build.frontEnd().compile(whole).bytes().isPresent();
  }

  private Optional<LiveCode> preprocess(
      Permutation permutation, Function<SourceText, String> textOf) {
    FrontEnd.Output expanded =
        build.frontEnd().preprocess(input(permutation, textOf, job.settings()));
    if (expanded.bytes().isPresent()) {
      warnings.addAll(expanded.problems());
    }
    return expanded
        .bytes()
        .map(bytes -> LiveCode.of(new String(bytes, UTF_8), job.settings().entry()));
  }

  private Optional<CompiledPermutation> counted(
      int number, Optional<CompiledPermutation> artifact) {
    build.progress().step();
    if (artifact.isEmpty()) {
      firstFailure.accumulateAndGet(number, Math::min);
    }
    return artifact;
  }

  private Optional<CompiledPermutation> compile(String key, String text, Permutation permutation) {
    SharedModule module =
        build.module(Digest.of(job.settings().key(), text), () -> module(text)).orElse(null);
    if (module == null) {
      return Optional.empty();
    }
    if (module.warned()) {
      warnings.addAll(asWritten(permutation).problems());
    }
    try {
      ShaderCode code = translate(module.spirv());
      CompiledPermutation artifact =
          new CompiledPermutation(
              key, code.bytes(), build.json(code.reflection()), module.semantics());
      compiled.incrementAndGet();
      artifact.store(cache, warnings::add);
      return Optional.of(artifact);
    } catch (PlinthException explainedLater) {
      return Optional.empty();
    }
  }

  private Optional<SharedModule> module(String text) {
    FrontEnd.Output spirv =
        build.frontEnd().compile(new FrontEnd.Input(includes, _ -> text, Map.of(), job.settings()));
    try {
      return spirv
          .bytes()
          .map(this::reflected)
          .map(
              code ->
                  new SharedModule(
                      code,
                      job.settings().hlsl()
                          ? StageInterface.semanticsOf(text, job.settings(), code.reflection())
                          : "{}",
                      !spirv.problems().isEmpty()));
    } catch (PlinthException explainedLater) {
      return Optional.empty();
    }
  }

  /** Compiles the user's own text, which is slower but has the user's lines. */
  private FrontEnd.Output asWritten(Permutation permutation) {
    return build.frontEnd().compile(input(permutation, SourceText::text, job.settings()));
  }

  private FrontEnd.Input input(
      Permutation permutation, Function<SourceText, String> textOf, FrontEnd.Settings settings) {
    Map<String, String> defines = new LinkedHashMap<>(job.defines());
    defines.putAll(permutation.defines());
    return new FrontEnd.Input(includes, textOf, defines, settings);
  }

  private ShaderCode reflected(byte[] spirv) {
    Reflection reflection =
        Reflector.reflect(spirv, job.settings().stage(), job.settings().entry());
    Bindings.requireDistinct(reflection);
    return new ShaderCode(spirv, reflection);
  }

  private ShaderCode translate(ShaderCode shared) {
    ShaderTarget target = job.target();
    // A format may write into its bytes, or keep them.
    ShaderCode module = new ShaderCode(shared.bytes().clone(), shared.reflection());
    try {
      return Objects.requireNonNull(target.format().translate(module, target.shaderPlatform()));
    } catch (PlinthException e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw new PlinthException(
          Problem.of("shader-format-failed", "the format threw " + e, "tell its author"), e);
    }
  }

  private CompletableFuture<BuildResult> finish(List<CompiledPermutation> artifacts) {
    if (artifacts.size() < job.wanted().size()) {
      List<Problem> errors =
          build.isStopped() ? List.of() : explain(job.wanted().get(firstFailure.get()));
      return CompletableFuture.completedFuture(
          BuildResult.failed(job.source(), job.target(), errors));
    }
    IncludeManifest.store(cache, job.manifestKey(), includes, artifacts, warnings::add);
    return writeIfItFits(artifacts, includes);
  }

  private CompletableFuture<BuildResult> writeIfItFits(
      List<CompiledPermutation> artifacts, Includes read) {
    Pair.Stage stage = new Pair.Stage(job, artifacts);
    own.complete(Optional.of(stage));
    return vertex.thenApply(
        other ->
            other
                .flatMap(before -> Pair.misfit(before, stage))
                .map(fault -> BuildResult.failed(job.source(), job.target(), List.of(fault)))
                .orElseGet(() -> write(artifacts, read)));
  }

  private List<Problem> explain(Permutation permutation) {
    FrontEnd.Output spirv = asWritten(permutation);
    List<Problem> errors = spirv.problems();
    if (spirv.bytes().isPresent()) {
      try {
        translate(reflected(spirv.bytes().get()));
        errors =
            List.of(
                Problem.of(
                    "shader-error",
                    "it compiles as written, but not once it is preprocessed",
                    "report this with the shader"));
      } catch (PlinthException e) {
        errors = List.of(e.problem());
      }
    }
    return errors.stream().map(error -> naming(permutation, error)).toList();
  }

  /** An error that says which permutation has it. */
  static Problem naming(Permutation permutation, Problem error) {
    String where = permutation.defines().isEmpty() ? "" : " (with " + permutation + ")";
    return new Problem(
        error.code(), error.file(), error.line(), error.cause() + where, error.mend());
  }

  private BuildResult write(List<CompiledPermutation> artifacts, Includes read) {
    Map<String, Integer> skipped = new TreeMap<>();
    job.skipped().values().forEach(reason -> skipped.merge(reason, 1, Integer::sum));
    List<Path> files = Outputs.filesOf(job);
    try {
      return new BuildResult(
          job.source().file(),
          job.target().platform().name(),
          job.target().shaderPlatform().name(),
          Outputs.indexOf(job.source(), job.target()),
          files,
          read.files().stream().map(SourceText::origin).distinct().sorted().toList(),
          compiled.get(),
          Outputs.write(job, files, artifacts),
          skipped,
          List.of(),
          warnings.stream()
              .sorted(Comparator.comparing(Problem::file).thenComparingInt(Problem::line))
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
