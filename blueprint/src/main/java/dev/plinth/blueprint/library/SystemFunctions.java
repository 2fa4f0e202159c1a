package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.runtime.Ancestry;
import dev.plinth.blueprint.runtime.ScriptStack;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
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
    return Ancestry.cast(object, contract, false) != null;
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

  public static void StackTrace(World world) {
    world.print(ScriptStack.describe(world));
  }

  public static @Nullable ScriptObject Conv_InterfaceToObject(@Nullable ScriptObject object) {
    return object;
  }

  /** The class that a Blueprint generates has a suffix. */
  public static String GetClassDisplayName(World world, String name) {
    return Ancestry.blueprint(world, name).map(found -> found.name() + "_C").orElse(name);
  }

  public static Struct MakeSoftClassPath(String path) {
    return Struct.EMPTY.with("PathString", Type.STRING, path);
  }

  public static String Conv_SoftObjPathToSoftObjRef(Struct path) {
    return String.valueOf(path.member("PathString", Type.STRING));
  }
}
