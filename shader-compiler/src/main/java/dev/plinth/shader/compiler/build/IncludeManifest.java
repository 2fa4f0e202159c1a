package dev.plinth.shader.compiler.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.shader.compiler.source.Includes;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * What the last build of a shader included and gave. While each include still finds the same text,
 * the artifacts are known without the preprocessor, and no native library is loaded.
 */
final class IncludeManifest {
  private IncludeManifest() {}

  static void store(
      Cache cache,
      String key,
      Includes includes,
      List<CompiledPermutation> artifacts,
      Consumer<Problem> warn) {
    StringJoiner headers = new StringJoiner("\n");
    int number = 0;
    for (Includes.Request request : includes.requests()) {
      String digest = includes.file(++number).digest();
      headers.add(digest + " " + request.from() + " " + request.quoted() + " " + request.path());
    }
    String keys =
        artifacts.stream().map(CompiledPermutation::key).collect(Collectors.joining("\n"));
    cache.put(key, warn, headers.toString().getBytes(UTF_8), keys.getBytes(UTF_8));
  }

  /** The artifacts, if every include is unchanged. It resolves them in {@code fresh}. */
  static Optional<List<CompiledPermutation>> replay(Cache cache, String key, Includes fresh) {
    ByteBuffer entry = cache.get(key).orElse(null);
    if (entry == null || !lines(entry).stream().allMatch(header -> holds(header, fresh))) {
      return Optional.empty();
    }
    Map<String, Optional<CompiledPermutation>> loaded = new HashMap<>();
    List<String> keys = lines(entry);
    List<CompiledPermutation> artifacts =
        keys.stream()
            .flatMap(
                one ->
                    loaded.computeIfAbsent(one, _ -> CompiledPermutation.load(cache, one)).stream())
            .toList();
    return artifacts.size() == keys.size() ? Optional.of(artifacts) : Optional.empty();
  }

  private static boolean holds(String header, Includes includes) {
    String[] words = header.split(" ", 4);
    try {
      int number =
          includes.resolve(
              new Includes.Request(
                  Integer.parseInt(words[1]), Boolean.parseBoolean(words[2]), words[3]));
      return includes.file(number).digest().equals(words[0]);
    } catch (PlinthException gone) {
      return false;
    }
  }

  private static List<String> lines(ByteBuffer entry) {
    return new String(Cache.next(entry), UTF_8).lines().toList();
  }
}
