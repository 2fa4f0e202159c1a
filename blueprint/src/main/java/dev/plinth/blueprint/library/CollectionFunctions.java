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

  public static void Map_Add(ScriptMap map, @Nullable Object key, @Nullable Object value) {
    map.put(key, value);
  }

  public static Found Map_Find(ScriptMap map, @Nullable Object key) {
    return new Found(map.get(key), map.contains(key));
  }

  public static boolean Map_Contains(ScriptMap map, @Nullable Object key) {
    return map.contains(key);
  }

  public static boolean Map_Remove(ScriptMap map, @Nullable Object key) {
    return map.remove(key);
  }

  public static ScriptArray Map_Keys(ScriptMap map) {
    return map.keys();
  }

  public static ScriptArray Map_Values(ScriptMap map) {
    return map.values();
  }

  public static int Map_Length(ScriptMap map) {
    return map.size();
  }

  public static boolean Map_IsEmpty(ScriptMap map) {
    return map.size() == 0;
  }

  public static boolean Map_IsNotEmpty(ScriptMap map) {
    return map.size() > 0;
  }

  public static void Map_Clear(ScriptMap map) {
    map.clear();
  }

  public static void Set_Add(ScriptSet set, @Nullable Object item) {
    set.add(item);
  }

  public static boolean Set_Contains(ScriptSet set, @Nullable Object item) {
    return set.contains(item);
  }

  public static boolean Set_Remove(ScriptSet set, @Nullable Object item) {
    return set.remove(item);
  }

  public static int Set_Length(ScriptSet set) {
    return set.size();
  }

  public static void Set_Clear(ScriptSet set) {
    set.clear();
  }

  public static ScriptArray Set_ToArray(ScriptSet set) {
    return ScriptArray.of(set.element(), set.toList());
  }
}
