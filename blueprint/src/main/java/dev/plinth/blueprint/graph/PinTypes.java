package dev.plinth.blueprint.graph;

import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import java.util.Locale;
import java.util.regex.Matcher;

/** Reads and writes the {@code PinType} fields. */
public final class PinTypes {
  private PinTypes() {}

  /** The type that some fields describe, with or without {@code PinType.} before each key. */
  public static Type read(Fields f, boolean dotted) {
    String category = f.text(dotted ? "PinType.PinCategory" : "PinCategory");
    Type type =
        single(
            category,
            category.equalsIgnoreCase("real")
                ? f.text(dotted ? "PinType.PinSubCategory" : "PinSubCategory")
                : f.raw(dotted ? "PinType.PinSubCategoryObject" : "PinSubCategoryObject"));
    String container = f.text(dotted ? "PinType.ContainerType" : "ContainerType");
    if (container.equalsIgnoreCase("None")) {
      return type;
    }
    String prefix = dotted ? "PinType." : "";
    if (container.equalsIgnoreCase("Map") || f.flag(prefix + "bIsMap")) {
      Fields value = Fields.of(f.raw(prefix + "PinValueType"));
      String held = value.text("TerminalCategory");
      return type.mapTo(
          single(
              held,
              held.equalsIgnoreCase("real")
                  ? value.text("TerminalSubCategory")
                  : value.raw("TerminalSubCategoryObject")));
    }
    if (container.equalsIgnoreCase("Set") || f.flag(prefix + "bIsSet")) {
      return type.set();
    }
    return container.equalsIgnoreCase("Array") || f.flag(prefix + "bIsArray") ? type.array() : type;
  }

  /**
   * The type of a category and its sub-category object, or a real's sub-category; a wildcard if the
   * category is unknown.
   */
  public static Type single(String category, String object) {
    return switch (category.toLowerCase(Locale.ROOT)) {
      case "exec" -> Type.EXEC;
      case "bool" -> Type.BOOL;
      case "int" -> Type.INT;
      case "int64" -> Type.INT64;
      case "real" -> object.equalsIgnoreCase("float") ? Type.FLOAT : Type.REAL;
      case "float" -> Type.FLOAT;
      case "double" -> Type.REAL;
      case "string" -> Type.STRING;
      case "name" -> Type.NAME;
      case "text" -> Type.TEXT;
      case "delegate" -> Type.DELEGATE;
      case "mcdelegate", "dispatcher" -> Type.DISPATCHER;
      case "byte", "enum" -> Type.of(Kind.BYTE, Fields.objectName(object));
      case "object", "interface" -> Type.of(Kind.OBJECT, Fields.objectName(object));
      case "class" -> Type.CLASS;
      case "softobject", "softclass", "soft", "asset", "assetclass" -> Type.of(Kind.SOFT, "");
      case "struct" -> {
        String name = Fields.objectName(object);
        yield name.startsWith("Vector_NetQuantize")
            ? Type.VECTOR
            : Type.of(Kind.STRUCT, name.equals("DeprecateSlateVector2D") ? "Vector2D" : name);
      }
      default -> Type.WILDCARD;
    };
  }

  /** The type that some fields describe, as people read it. */
  public static String describe(Fields f) {
    return describe(read(f, false), f, "");
  }

  /** Adds what a {@link Type} leaves out: the class of a class or of a soft reference. */
  static String describe(Type type, Fields f, String prefix) {
    Kind held = type.isContainer() ? type.element().kind() : type.kind();
    if (held != Kind.CLASS && held != Kind.SOFT) {
      return held == Kind.DELEGATE && type.isContainer() ? "dispatcher" : type.toString();
    }
    String full =
        f.text(prefix + "PinCategory")
            + "<"
            + Fields.objectName(f.raw(prefix + "PinSubCategoryObject"))
            + ">";
    return type.toString().replaceFirst("class|soft", Matcher.quoteReplacement(full));
  }

  static String write(Type type, String prefix) {
    String text = terminal(type.isContainer() ? type.element() : type, prefix + "Pin");
    if (type.kind() == Kind.MAP) {
      text +=
          "," + prefix + "PinValueType=(" + terminal(type.arguments().getLast(), "Terminal") + ")";
    }
    return text
        + ","
        + prefix
        + "ContainerType="
        + switch (type.kind()) {
          case ARRAY -> "Array";
          case SET -> "Set";
          case MAP -> "Map";
          default -> "None";
        };
  }

  private static String terminal(Type type, String prefix) {
    String text =
        prefix
            + "Category=\""
            + (type.kind() == Kind.SOFT
                ? "softobject"
                : type.kind() == Kind.ENUM ? "byte" : type.kind().name().toLowerCase(Locale.ROOT))
            + '"';
    if (type.kind() == Kind.REAL) {
      return text
          + ","
          + prefix
          + "SubCategory="
          + Fields.quote(type.equals(Type.FLOAT) ? "float" : "double");
    }
    boolean core = type.kind() == Kind.STRUCT && type.javaType() != Struct.class;
    String object =
        core
            ? "/Script/CoreUObject.ScriptStruct'/Script/CoreUObject." + type.name() + "'"
            : type.name();
    return object.isEmpty()
        ? text
        : text + "," + prefix + "SubCategoryObject=" + Fields.quote(object);
  }
}
