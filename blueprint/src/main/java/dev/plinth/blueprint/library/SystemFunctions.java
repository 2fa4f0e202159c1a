package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.runtime.Operations;
import dev.plinth.blueprint.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** Printing, literals, validity and the clock. */
public final class SystemFunctions {
  private SystemFunctions() {}

  @Cosmetic
  public static void PrintString(World world, String text) {
    world.print(text);
  }

  public static boolean IsValid(@Nullable ScriptObject object) {
    return object != null && object.isValid();
  }

  public static boolean IsValidClass(String name) {
    return !name.isEmpty();
  }

  public static boolean DoesImplementInterface(@Nullable ScriptObject object, String contract) {
    return Operations.cast(object, contract) != null;
  }

  public static String GetDisplayName(@Nullable ScriptObject object) {
    return object == null ? "" : object.name();
  }

  public static String GetObjectName(@Nullable ScriptObject object) {
    return object == null ? "None" : object.name();
  }

  public static double GetGameTimeInSeconds(World world) {
    return world.seconds();
  }

  public static boolean MakeLiteralBool(boolean a) {
    return a;
  }

  public static int MakeLiteralInt(int a) {
    return a;
  }

  public static double MakeLiteralDouble(double a) {
    return a;
  }

  public static String MakeLiteralString(String a) {
    return a;
  }
}
