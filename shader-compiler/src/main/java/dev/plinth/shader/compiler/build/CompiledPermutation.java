package dev.plinth.shader.compiler.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.Problem;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A finished permutation, as the cache holds it.
 *
 * @param reflection as JSON
 * @param semantics the location of each semantic between HLSL's stages, as a JSON object
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares these records.
record CompiledPermutation(String key, byte[] code, String reflection, String semantics) {
  static Optional<CompiledPermutation> load(Cache cache, String key) {
    return cache
        .get(key)
        .map(
            entry ->
                new CompiledPermutation(
                    key,
                    Cache.next(entry),
                    new String(Cache.next(entry), UTF_8),
                    new String(Cache.next(entry), UTF_8)));
  }

  void store(Cache cache, Consumer<Problem> warn) {
    cache.put(key, warn, code, reflection.getBytes(UTF_8), semantics.getBytes(UTF_8));
  }
}
