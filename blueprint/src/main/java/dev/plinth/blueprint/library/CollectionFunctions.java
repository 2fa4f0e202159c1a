package dev.plinth.blueprint.library;

import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.ScriptMap;
import dev.plinth.blueprint.value.ScriptSet;
import org.jspecify.annotations.Nullable;

/** Maps and sets. */
public final class CollectionFunctions {
  private CollectionFunctions() {}

  /** What Find gives. */
  public record Found(@Nullable Object value, boolean returnValue) {}

  public static Found Map_Find(ScriptMap map, @Nullable Object key) {
    return new Found(map.get(key), map.contains(key));
  }

  public static boolean Map_IsEmpty(ScriptMap map) {
    return map.size() == 0;
  }

  public static boolean Map_IsNotEmpty(ScriptMap map) {
    return map.size() > 0;
  }

  public static ScriptArray Set_ToArray(ScriptSet set) {
    return ScriptArray.of(set.element(), set.toList());
  }
}
