package dev.plinth.shader.compiler.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;

/**
 * A finished permutation, as the cache holds it.
 *
 * @param reflection as JSON
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares these records.
record CompiledPermutation(String key, byte[] code, String reflection) {
  static Optional<CompiledPermutation> load(Cache cache, String key) {
    return cache
        .get(key)
        .map(
            entry ->
                new CompiledPermutation(
                    key, Cache.next(entry), new String(Cache.next(entry), UTF_8)));
  }

  void store(Cache cache) throws IOException {
    cache.put(key, code, reflection.getBytes(UTF_8));
  }
}
