package dev.plinth.blueprint.library;

import dev.plinth.blueprint.value.LinearColor;
import dev.plinth.blueprint.value.Rotator;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Transform;
import dev.plinth.blueprint.value.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Booleans, selection, and the identity of names, objects and classes. */
public final class LogicFunctions {
  private LogicFunctions() {}

  public static boolean BooleanNAND(boolean a, boolean b) {
    return !(a && b);
  }

  public static boolean BooleanNOR(boolean a, boolean b) {
    return !(a || b);
  }

  public static boolean Not_PreBool(boolean a) {
    return !a;
  }

  public static boolean EqualEqual_BoolBool(boolean a, boolean b) {
    return a == b;
  }

  public static int Conv_BoolToInt(boolean a) {
    return a ? 1 : 0;
  }

  public static double Conv_BoolToDouble(boolean a) {
    return a ? 1 : 0;
  }

  public static boolean EqualEqual_ObjectObject(
      @Nullable ScriptObject a, @Nullable ScriptObject b) {
    return Objects.equals(a, b);
  }

  public static boolean NotEqual_ObjectObject(@Nullable ScriptObject a, @Nullable ScriptObject b) {
    return !Objects.equals(a, b);
  }

  public static double SelectFloat(double a, double b, boolean pickA) {
    return pickA ? a : b;
  }

  public static int SelectInt(int a, int b, boolean pickA) {
    return pickA ? a : b;
  }

  public static String SelectString(String a, String b, boolean pickA) {
    return pickA ? a : b;
  }

  public static Vector SelectVector(Vector a, Vector b, boolean pickA) {
    return pickA ? a : b;
  }

  public static Rotator SelectRotator(Rotator a, Rotator b, boolean pickA) {
    return pickA ? a : b;
  }

  public static LinearColor SelectColor(LinearColor a, LinearColor b, boolean pickA) {
    return pickA ? a : b;
  }

  public static Transform SelectTransform(Transform a, Transform b, boolean pickA) {
    return pickA ? a : b;
  }

  public static @Nullable ScriptObject SelectObject(
      @Nullable ScriptObject a, @Nullable ScriptObject b, boolean pickA) {
    return pickA ? a : b;
  }
}
