package dev.plinth.blueprint.library;

import dev.plinth.blueprint.runtime.Ancestry;
import dev.plinth.blueprint.value.LinearColor;
import dev.plinth.blueprint.value.Quat;
import dev.plinth.blueprint.value.Rotator;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.ScriptMap;
import dev.plinth.blueprint.value.ScriptSet;
import dev.plinth.blueprint.value.Transform;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.blueprint.value.Vector2D;
import dev.plinth.blueprint.value.Vector4;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Predicate;

/**
 * A library function that is another name of a method. An instance method's receiver is the first
 * input, and {@code new} is a record's constructor.
 */
public record Synonym(String library, String function, Class<?> owner, String method) {
  static final String MATH = "KismetMathLibrary";
  static final String ARRAY = "KismetArrayLibrary";
  static final String MAP = "BlueprintMapLibrary";
  static final String SET = "BlueprintSetLibrary";
  static final String STRING = "KismetStringLibrary";
  static final String TEXT = "KismetTextLibrary";
  static final String SYSTEM = "KismetSystemLibrary";

  public static final List<Synonym> STANDARD =
      List.of(
          new Synonym(MATH, "BooleanAND", Boolean.class, "logicalAnd"),
          new Synonym(MATH, "BooleanOR", Boolean.class, "logicalOr"),
          new Synonym(MATH, "BooleanXOR", Boolean.class, "logicalXor"),
          new Synonym(MATH, "NotEqual_BoolBool", Boolean.class, "logicalXor"),
          new Synonym(MATH, "FMin", Double.class, "min"),
          new Synonym(MATH, "FMax", Double.class, "max"),
          new Synonym(MATH, "SignOfInteger", Integer.class, "signum"),
          new Synonym(MATH, "EqualEqual_ByteByte", IntegerFunctions.class, "EqualEqual_IntInt"),
          new Synonym(MATH, "NotEqual_ByteByte", IntegerFunctions.class, "NotEqual_IntInt"),
          new Synonym(MATH, "Less_ByteByte", IntegerFunctions.class, "Less_IntInt"),
          new Synonym(MATH, "GreaterEqual_ByteByte", IntegerFunctions.class, "GreaterEqual_IntInt"),
          new Synonym(MATH, "Greater_ByteByte", IntegerFunctions.class, "Greater_IntInt"),
          new Synonym(MATH, "LessEqual_ByteByte", IntegerFunctions.class, "LessEqual_IntInt"),
          new Synonym(MATH, "Divide_ByteByte", IntegerFunctions.class, "Divide_IntInt"),
          new Synonym(MATH, "Percent_ByteByte", IntegerFunctions.class, "Percent_IntInt"),
          new Synonym(MATH, "BMax", IntegerFunctions.class, "Max"),
          new Synonym(MATH, "BMin", IntegerFunctions.class, "Min"),
          new Synonym(MATH, "MakeColor", LinearColor.class, "new"),
          new Synonym(MATH, "SelectName", LogicFunctions.class, "SelectString"),
          new Synonym(MATH, "SelectText", LogicFunctions.class, "SelectString"),
          new Synonym(MATH, "SelectClass", LogicFunctions.class, "SelectString"),
          new Synonym(MATH, "Add_Int64Int64", Long.class, "sum"),
          new Synonym(MATH, "MaxInt64", Long.class, "max"),
          new Synonym(MATH, "MinInt64", Long.class, "min"),
          new Synonym(MATH, "Quat_Rotator", Quat.class, "rotator"),
          new Synonym(MATH, "Multiply_QuatQuat", Quat.class, "times"),
          new Synonym(MATH, "Quat_Inversed", Quat.class, "inverse"),
          new Synonym(MATH, "Quat_RotateVector", Quat.class, "rotate"),
          new Synonym(MATH, "MakeQuat", Quat.class, "new"),
          new Synonym(MATH, "Conv_RotatorToVector", RotationFunctions.class, "GetForwardVector"),
          new Synonym(MATH, "Conv_VectorToRotator", RotationFunctions.class, "MakeRotFromX"),
          new Synonym(MATH, "Conv_RotatorToQuaternion", Rotator.class, "quat"),
          new Synonym(MATH, "Exp", StrictMath.class, "exp"),
          new Synonym(MATH, "Atan2", StrictMath.class, "atan2"),
          new Synonym(MATH, "Hypotenuse", StrictMath.class, "hypot"),
          new Synonym(MATH, "MultiplyMultiply_FloatFloat", StrictMath.class, "pow"),
          new Synonym(MATH, "DegreesToRadians", StrictMath.class, "toRadians"),
          new Synonym(MATH, "RadiansToDegrees", StrictMath.class, "toDegrees"),
          new Synonym(MATH, "Sin", StrictMath.class, "sin"),
          new Synonym(MATH, "Cos", StrictMath.class, "cos"),
          new Synonym(MATH, "EqualEqual_NameName", String.class, "equalsIgnoreCase"),
          new Synonym(MATH, "EqualEqual_ClassClass", String.class, "equalsIgnoreCase"),
          new Synonym(MATH, "NotEqual_NameName", StringFunctions.class, "NotEqual_StriStri"),
          new Synonym(MATH, "NotEqual_ClassClass", StringFunctions.class, "NotEqual_StriStri"),
          new Synonym(MATH, "Conv_ByteToInt", SystemFunctions.class, "MakeLiteralInt"),
          new Synonym(MATH, "MakeTransform", Transform.class, "new"),
          new Synonym(MATH, "Add_VectorVector", Vector.class, "plus"),
          new Synonym(MATH, "Subtract_VectorVector", Vector.class, "minus"),
          new Synonym(MATH, "Multiply_VectorFloat", Vector.class, "times"),
          new Synonym(MATH, "Dot_VectorVector", Vector.class, "dot"),
          new Synonym(MATH, "Cross_VectorVector", Vector.class, "cross"),
          new Synonym(MATH, "VSize", Vector.class, "length"),
          new Synonym(MATH, "MakeVector", Vector.class, "new"),
          new Synonym(MATH, "MakeVector_NetQuantize", Vector.class, "new"),
          new Synonym(MATH, "ClassIsChildOf", Ancestry.class, "isChildOf"),
          new Synonym(MATH, "RGBLinearToHSV", HueFunctions.class, "RGBToHSV"),
          new Synonym(MATH, "RGBToHSV_Vector", HueFunctions.class, "RGBToHSV"),
          new Synonym(MATH, "MakeVector2D", Vector2D.class, "new"),
          new Synonym(MATH, "MakeVector4", Vector4.class, "new"),
          new Synonym(ARRAY, "Array_Length", ScriptArray.class, "size"),
          new Synonym(ARRAY, "Array_Clear", ScriptArray.class, "clear"),
          new Synonym(ARRAY, "Array_IsValidIndex", ScriptArray.class, "has"),
          new Synonym(ARRAY, "Array_Add", ScriptArray.class, "addInt"),
          new Synonym(ARRAY, "Array_Add", ScriptArray.class, "addReal"),
          new Synonym(ARRAY, "Array_Add", ScriptArray.class, "add"),
          new Synonym(MAP, "Map_Add", ScriptMap.class, "put"),
          new Synonym(MAP, "Map_Contains", ScriptMap.class, "contains"),
          new Synonym(MAP, "Map_Remove", ScriptMap.class, "remove"),
          new Synonym(MAP, "Map_Keys", ScriptMap.class, "keys"),
          new Synonym(MAP, "Map_Values", ScriptMap.class, "values"),
          new Synonym(MAP, "Map_Length", ScriptMap.class, "size"),
          new Synonym(MAP, "Map_Clear", ScriptMap.class, "clear"),
          new Synonym(SET, "Set_Add", ScriptSet.class, "add"),
          new Synonym(SET, "Set_Contains", ScriptSet.class, "contains"),
          new Synonym(SET, "Set_Remove", ScriptSet.class, "remove"),
          new Synonym(SET, "Set_Length", ScriptSet.class, "size"),
          new Synonym(SET, "Set_Clear", ScriptSet.class, "clear"),
          new Synonym(STRING, "Concat_StrStr", String.class, "concat"),
          new Synonym(STRING, "Len", String.class, "length"),
          new Synonym(STRING, "IsEmpty", String.class, "isEmpty"),
          new Synonym(STRING, "Trim", String.class, "stripLeading"),
          new Synonym(STRING, "TrimTrailing", String.class, "stripTrailing"),
          new Synonym(STRING, "Conv_ByteToString", StringFunctions.class, "Conv_IntToString"),
          new Synonym(STRING, "Conv_NameToString", SystemFunctions.class, "MakeLiteralString"),
          new Synonym(TEXT, "TextIsEmpty", String.class, "isEmpty"),
          new Synonym(TEXT, "EqualEqual_IgnoreCase_TextText", String.class, "equalsIgnoreCase"),
          new Synonym(TEXT, "Conv_BoolToText", StringFunctions.class, "Conv_BoolToString"),
          new Synonym(TEXT, "EqualEqual_TextText", StringFunctions.class, "EqualEqual_StrStr"),
          new Synonym(TEXT, "NotEqual_TextText", StringFunctions.class, "NotEqual_StrStr"),
          new Synonym(TEXT, "Conv_StringToText", SystemFunctions.class, "MakeLiteralString"),
          new Synonym(TEXT, "Conv_TextToString", SystemFunctions.class, "MakeLiteralString"),
          new Synonym(TEXT, "Conv_NameToText", SystemFunctions.class, "MakeLiteralString"),
          new Synonym(
              SYSTEM,
              "Conv_SoftClassReferenceToString",
              SystemFunctions.class,
              "MakeLiteralString"),
          new Synonym(SYSTEM, "EqualEqual_SoftObjectReference", String.class, "equalsIgnoreCase"),
          new Synonym(SYSTEM, "MakeSoftObjectPath", SystemFunctions.class, "MakeSoftClassPath"),
          new Synonym(SYSTEM, "LogString", SystemFunctions.class, "PrintString"),
          new Synonym(SYSTEM, "PrintText", SystemFunctions.class, "PrintString"),
          new Synonym(SYSTEM, "IsValidSoftClassReference", SystemFunctions.class, "IsValidClass"),
          new Synonym(SYSTEM, "IsValidSoftObjectReference", SystemFunctions.class, "IsValidClass"),
          new Synonym(SYSTEM, "MakeLiteralByte", SystemFunctions.class, "MakeLiteralInt"),
          new Synonym(SYSTEM, "MakeLiteralName", SystemFunctions.class, "MakeLiteralString"),
          new Synonym(SYSTEM, "MakeLiteralText", SystemFunctions.class, "MakeLiteralString"));

  /** The name to show for a call: that of the node's function, if that is a synonym of it. */
  public static String shown(Executable callee, String function) {
    String name = callee instanceof Method ? callee.getName() : "new";
    Predicate<Synonym> named = same -> same.method.equals(name) && same.function.equals(function);
    return STANDARD.stream().anyMatch(named)
        ? function
        : callee instanceof Method ? name : callee.getDeclaringClass().getSimpleName();
  }
}
