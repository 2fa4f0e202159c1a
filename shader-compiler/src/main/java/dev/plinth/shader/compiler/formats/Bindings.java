package dev.plinth.shader.compiler.formats;

import dev.plinth.shader.compiler.Reflection;
import dev.plinth.shader.compiler.Reflection.Kind;
import dev.plinth.shader.compiler.Reflection.Resource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What every format may take for granted of the bindings in the SPIR-V that it is given. */
public final class Bindings {
  private static final Set<Kind> STORAGE =
      Set.of(Kind.STORAGE_BUFFER, Kind.READONLY_STORAGE_BUFFER);
  private static final Set<Kind> COMBINED = Set.of(Kind.IMAGE, Kind.SAMPLER, Kind.SAMPLED_IMAGE);

  private Bindings() {}

  /**
   * Refuses two resources at one binding, unless they are one descriptor.
   *
   * @throws dev.plinth.PlinthException at the first such pair
   */
  public static void requireDistinct(Reflection reflection) {
    Map<List<Integer>, List<Resource>> seen = new HashMap<>();
    for (Resource one : reflection.resources()) {
      if (one.kind() != Kind.PUSH_CONSTANTS) {
        List<Resource> others =
            seen.computeIfAbsent(List.of(one.set(), one.binding()), _ -> new ArrayList<>());
        for (Resource other : others) {
          if (!mayShare(one, other)) {
            throw Slots.clash(other, one, "binding " + one.binding() + " of set " + one.set());
          }
        }
        others.add(one);
      }
    }
  }

  /**
   * A buffer or a bindless array may be read as several types, and a texture may have a sampler.
   */
  private static boolean mayShare(Resource one, Resource other) {
    List<Kind> kinds = List.of(one.kind(), other.kind());
    return STORAGE.containsAll(kinds)
        || (one.kind() == other.kind()
            ? one.count() != 1 && other.count() != 1
            : COMBINED.containsAll(kinds));
  }
}
