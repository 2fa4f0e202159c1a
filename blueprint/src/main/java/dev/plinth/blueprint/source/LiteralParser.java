package dev.plinth.blueprint.source;

import static java.util.Objects.requireNonNull;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Quat;
import dev.plinth.blueprint.value.ScriptMap;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.blueprint.value.Transform;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Values;
import dev.plinth.blueprint.value.Vector;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads values as pins, inis and the command line write them.
 *
 * @param members the types of structs' members, by {@code Struct.Member}
 * @param texts the words of string tables by key, and the display names of user enums by {@code
 *     Enum::Entry}
 * @param structs the literal with which each user struct starts
 */
public record LiteralParser(
    Map<String, List<String>> enums,
    Map<String, Type> members,
    Map<String, String> texts,
    Map<String, String> structs) {
  private static final Pattern USER_ENTRY = Pattern.compile("NewEnumerator(\\d{1,3})");
  private static final Pattern TEXT_CALL = Pattern.compile("(LOCTABLE|LOCGEN_\\w+)\\([^()]*\\)?");
  private static final Pattern REAL =
      Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?f?");

  /** The enums that the library's own pins use. */
  public static final Map<String, List<String>> ENGINE_ENUMS =
      Map.of(
          "ESearchCase", List.of("CaseSensitive", "IgnoreCase"),
          "ESearchDir", List.of("FromStart", "FromEnd"),
          "ETimelineDirection", List.of("Forward", "Backward"),
          "ERoundingMode",
              List.of(
                  "HalfToEven",
                  "HalfFromZero",
                  "HalfToZero",
                  "FromZero",
                  "ToZero",
                  "ToNegativeInfinity",
                  "ToPositiveInfinity"));

  /**
   * The value of some text, which is zero if it is empty. Throws {@link PlinthException} if it is
   * unfit.
   */
  public @Nullable Object parse(Type type, String written) {
    String text =
        type.kind() == Kind.STRING || type.kind() == Kind.TEXT ? written : written.strip();
    if (text.isEmpty()) {
      return type.kind() == Kind.STRUCT ? initial(type) : type.zero();
    }
    try {
      return switch (type.kind()) {
        case BOOL -> bool(text);
        case BYTE ->
            type.name().isEmpty() || Character.isDigit(text.charAt(0))
                ? Values.convert(whole(text), type)
                : (Object) entry(type.name(), text);
        case ENUM ->
            Character.isDigit(text.charAt(0))
                ? Values.convert(whole(text), type)
                : unlisted(type.name(), text);
        case INT, INT64 -> Values.convert(whole(text), type);
        case REAL -> Values.convert(real(text), type);
        case STRING, NAME -> text;
        case TEXT -> text.endsWith(")") ? words(text) : text;
        case CLASS -> Fields.objectName(text);
        case SOFT -> Fields.path(text);
        case STRUCT -> struct(type, text);
        case ARRAY, SET, MAP -> container(type, text);
        case OBJECT, DELEGATE, WILDCARD, EXEC -> {
          if (!text.equalsIgnoreCase("None") && !text.equals("()")) {
            throw new PlinthException(
                "blueprint-unsupported", text + " is an asset, which needs Unreal", "");
          }
          yield type.zero();
        }
      };
    } catch (NumberFormatException e) {
      throw new PlinthException("blueprint-value", '"' + text + "\" is no " + type, "");
    }
  }

  /** The entries of an enum. Throws {@link PlinthException} if nothing lists them. */
  public List<String> entries(String name) {
    List<String> entries = enums.get(name);
    if (entries == null) {
      throw new PlinthException(
          "blueprint-enum",
          "the entries of " + name + " are not in the text",
          "list them under [Enums] in the class's ini");
    }
    return entries;
  }

  private Object unlisted(String name, String text) {
    String bare = text.substring(text.lastIndexOf(':') + 1);
    Matcher user = USER_ENTRY.matcher(bare);
    return enums.containsKey(name)
        ? (Object) entry(name, bare)
        : user.matches() ? (Object) Integer.valueOf(user.group(1)) : bare;
  }

  private String words(String text) {
    return TEXT_CALL
        .matcher(PinText.displayText(text))
        .replaceAll(
            call -> {
              String key =
                  Fields.of(call.group()).values().stream()
                      .reduce("", (_, last) -> Fields.unquote(last));
              String words = call.group(1).equals("LOCTABLE") ? texts.get(key) : null;
              if (words == null) {
                throw new PlinthException(
                    "blueprint-text",
                    "the words of " + call.group() + " are not in the text",
                    "give a string table's key under [Texts] in the class's ini");
              }
              return Matcher.quoteReplacement(words);
            });
  }

  private int entry(String name, String text) {
    List<String> entries = entries(name);
    String stored = text.substring(text.lastIndexOf(':') + 1);
    String bare = texts.getOrDefault(name + "::" + stored, stored);
    return IntStream.range(0, entries.size())
        .filter(i -> entries.get(i).equalsIgnoreCase(bare))
        .findFirst()
        .orElseThrow(NumberFormatException::new);
  }

  private static boolean bool(String text) {
    return text.equalsIgnoreCase("true")
        || (!text.equalsIgnoreCase("false") && Long.parseLong(text) != 0);
  }

  private static Number whole(String text) {
    return text.contains(".") ? (Number) real(text) : (Number) Long.parseLong(text);
  }

  private static double real(String text) {
    if (!REAL.matcher(text).matches()) {
      throw new NumberFormatException();
    }
    return Double.parseDouble(text);
  }

  private Object container(Type type, String text) {
    List<@Nullable Object> items = new ArrayList<>();
    ScriptMap map = new ScriptMap(type.element(), type.arguments().getLast());
    for (String item : fields(text).values()) {
      if (type.kind() != Kind.MAP) {
        items.add(parse(type.element(), Fields.unquote(item)));
        continue;
      }
      List<String> pair = Fields.of(item).values();
      if (pair.size() != 2) {
        throw new NumberFormatException();
      }
      map.put(
          parse(type.element(), Fields.unquote(pair.getFirst())),
          parse(type.arguments().getLast(), Fields.unquote(pair.getLast())));
    }
    return type.kind() == Kind.MAP ? map : requireNonNull(Values.convert(items, type));
  }

  private Object struct(Type type, String text) {
    if (type.javaType() == Struct.class) {
      return openStruct(type, text);
    }
    Fields fields = fields(text.contains("|") ? "((" + text.replace("|", "),(") + "))" : text);
    if (type.javaType() == Transform.class
        && (!(fields.raw("Translation") + fields.raw("Scale3D")).isEmpty()
            || Fields.of(fields.raw("Rotation")).keys().contains("W"))) {
      return storedTransform(fields);
    }
    RecordComponent[] components = type.javaType().getRecordComponents();
    boolean named = !fields.keys().contains("");
    if (!named && fields.values().size() != components.length) {
      throw new NumberFormatException();
    }
    @Nullable Object[] parts = new Object[components.length];
    int used = 0;
    for (int i = 0; i < parts.length; i++) {
      String part = named ? fields.text(components[i].getName()) : fields.values().get(i);
      used += part.isEmpty() ? 0 : 1;
      parts[i] =
          part.isEmpty()
              ? Structs.component(requireNonNull(type.zero()), components[i])
              : parse(Type.of(components[i].getType()), part);
    }
    try {
      if (used == fields.values().size()) {
        return Structs.constructor(type.javaType()).newInstance(parts);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a struct's record is public", e);
    }
    throw new NumberFormatException();
  }

  /** Unreal stores a transform with a quaternion, and under other names than its pins have. */
  private Transform storedTransform(Fields fields) {
    Quat rotation = (Quat) requireNonNull(parse(Type.of(Quat.class), fields.raw("Rotation")));
    String scale = fields.raw("Scale3D");
    return new Transform(
        (Vector) requireNonNull(parse(Type.VECTOR, fields.raw("Translation"))),
        rotation.rotator(),
        scale.isEmpty() ? Vector.ONE : (Vector) struct(Type.VECTOR, scale));
  }

  private Struct openStruct(Type type, String text) {
    Optional<Struct> time = Times.parse(type.name(), text);
    if (time.isPresent()) {
      return time.get();
    }
    if (type.name().startsWith("Soft") && !text.startsWith("(")) {
      return Struct.EMPTY.with("PathString", Type.STRING, Fields.path(text));
    }
    return withMembers((Struct) requireNonNull(initial(type)), type, text);
  }

  private @Nullable Object initial(Type type) {
    String literal = structs.get(type.name());
    return literal == null || type.javaType() != Struct.class
        ? type.zero()
        : without(type.name()).withMembers(Struct.EMPTY, type, literal);
  }

  /** A struct may hold an array of itself, and a damaged one itself. */
  private LiteralParser without(String struct) {
    Map<String, String> others = ClassSource.names();
    others.putAll(structs);
    others.remove(struct);
    return new LiteralParser(enums, members, texts, others);
  }

  private Struct withMembers(Struct start, Type type, String text) {
    Fields fields = fields(text);
    Struct struct = start;
    for (int i = 0; i < fields.keys().size(); i++) {
      String member = Structs.memberName(fields.keys().get(i));
      String written = fields.values().get(i);
      // Some engine structs, such as Key, are written as one bare word.
      Type held =
          member.isEmpty()
              ? Type.STRING
              : members.getOrDefault(type.name() + "." + member, typeOf(written));
      struct = struct.with(member, held, parse(held, Fields.unquote(written)));
    }
    return struct;
  }

  /**
   * The type that a member's value looks like, where no pin shows it. A pin that reads it converts
   * it.
   */
  private static Type typeOf(String written) {
    if (written.startsWith("(")) {
      Fields inner = Fields.of(written);
      return inner.keys().contains("")
          ? inner.values().stream()
              .map(LiteralParser::typeOf)
              .reduce((a, b) -> b.equals(Type.REAL) ? b : a)
              .orElseThrow()
              .array()
          : Type.of(Kind.STRUCT, "");
    }
    if (REAL.matcher(written).matches()) {
      return written.matches("[-+]?\\d{1,9}")
          ? Type.INT
          : written.matches("[-+]?\\d{1,18}") ? Type.INT64 : Type.REAL;
    }
    return written.matches("(?i)true|false")
        ? Type.BOOL
        : written.matches("(?i)\"?none\"?")
            ? Type.NAME
            : written.endsWith(")") ? Type.TEXT : Type.STRING;
  }

  private static Fields fields(String text) {
    return Fields.of(text.startsWith("(") ? text : "(" + text + ")");
  }
}
