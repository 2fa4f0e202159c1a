package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.runtime.Operations;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Arrays. The target is the wired array itself. Integers and reals have overloads that box nothing.
 */
public final class ArrayFunctions {
  private static final int MAX_RESIZE = 1 << 26;

  private ArrayFunctions() {}

  /** An item and its place, which is -1 for an empty array. */
  public record Picked(@Nullable Object outItem, int outIndex) {}

  public static int Array_LastIndex(ScriptArray array) {
    return array.size() - 1;
  }

  public static boolean Array_IsEmpty(ScriptArray array) {
    return array.size() == 0;
  }

  public static boolean Array_IsNotEmpty(ScriptArray array) {
    return array.size() > 0;
  }

  public static int Array_AddUnique(ScriptArray array, @Nullable Object item) {
    return Array_Contains(array, item) ? -1 : array.add(item);
  }

  public static void Array_Append(ScriptArray array, ScriptArray source) {
    source.toList().forEach(array::add);
  }

  public static void Array_Set(
      World world, ScriptArray array, int index, int item, boolean sizeToFit) {
    if (fits(world, array, index, sizeToFit)) {
      array.setInt(index, item);
    }
  }

  public static void Array_Set(
      World world, ScriptArray array, int index, double item, boolean sizeToFit) {
    if (fits(world, array, index, sizeToFit)) {
      array.setReal(index, item);
    }
  }

  public static void Array_Set(
      World world, ScriptArray array, int index, @Nullable Object item, boolean sizeToFit) {
    if (fits(world, array, index, sizeToFit)) {
      array.set(index, item);
    }
  }

  public static @Nullable Object Array_Get(World world, ScriptArray array, int index) {
    return Operations.at(world, array, index);
  }

  public static void Array_Insert(
      World world, ScriptArray array, @Nullable Object item, int index) {
    if (index == array.size() || Operations.checked(world, array, index)) {
      for (int i = array.add(item); i > index; i--) {
        array.set(i, array.get(i - 1));
      }
      array.set(index, item);
    }
  }

  public static void Array_Remove(World world, ScriptArray array, int index) {
    if (Operations.checked(world, array, index)) {
      for (int i = index + 1; i < array.size(); i++) {
        array.set(i - 1, array.get(i));
      }
      array.resize(array.size() - 1);
    }
  }

  public static boolean Array_RemoveItem(ScriptArray array, @Nullable Object item) {
    Object key = Values.key(item);
    int size = array.size();
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (!Values.key(array.get(i)).equals(key)) {
        array.set(kept++, array.get(i));
      }
    }
    array.resize(kept);
    return kept < size;
  }

  public static int Array_Find(ScriptArray array, @Nullable Object item) {
    Object key = Values.key(item);
    for (int i = 0; i < array.size(); i++) {
      if (Values.key(array.get(i)).equals(key)) {
        return i;
      }
    }
    return -1;
  }

  public static boolean Array_Contains(ScriptArray array, @Nullable Object item) {
    return Array_Find(array, item) >= 0;
  }

  public static void Array_Resize(World world, ScriptArray array, int size) {
    if (size < 0 || size > MAX_RESIZE) {
      world.warn(
          "blueprint-index", "an array cannot be resized to " + size + "; the limit is 67,108,864");
    } else {
      array.resize(size);
    }
  }

  public static void Array_Swap(World world, ScriptArray array, int first, int second) {
    if (Operations.checked(world, array, first) && Operations.checked(world, array, second)) {
      Object item = array.get(first);
      array.set(first, array.get(second));
      array.set(second, item);
    }
  }

  public static void Array_Reverse(World world, ScriptArray array) {
    for (int i = 0; i < array.size() / 2; i++) {
      Array_Swap(world, array, i, array.size() - 1 - i);
    }
  }

  public static void Array_Shuffle(World world, ScriptArray array) {
    for (int i = array.size() - 1; i > 0; i--) {
      Array_Swap(world, array, i, world.random().nextInt(i + 1));
    }
  }

  public static Picked Array_Random(World world, ScriptArray array) {
    int index = array.size() == 0 ? -1 : world.random().nextInt(array.size());
    return new Picked(index < 0 ? array.element().zero() : array.get(index), index);
  }

  static boolean fits(World world, ScriptArray array, int index, boolean sizeToFit) {
    if (sizeToFit && index >= array.size()) {
      Array_Resize(world, array, index + 1);
    }
    return Operations.checked(world, array, index);
  }
}
