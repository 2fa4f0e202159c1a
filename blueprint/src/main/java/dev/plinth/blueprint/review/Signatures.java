package dev.plinth.blueprint.review;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.PinTypes;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.ini.IniValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** What the entry of a function or an event says beside its pins. */
public final class Signatures {
  private static final Map<Long, String> FLAGS =
      new TreeMap<>(
          Map.of(
              0x80L,
              "reliable",
              0x4000L,
              "multicast",
              0x40000L,
              "private",
              0x80000L,
              "protected",
              0x200000L,
              "runs on server",
              0x1000000L,
              "runs on client",
              0x10000000L,
              "pure",
              0x40000000L,
              "const"));

  private Signatures() {}

  /** Words such as {@code pure, const}; empty for any other node. */
  public static String flags(TextObject entry) {
    long flags =
        IniValues.toLong(entry.text("ExtraFlags")) | IniValues.toLong(entry.text("FunctionFlags"));
    StringJoiner words = new StringJoiner(", ");
    FLAGS.forEach(
        (bit, word) -> {
          if ((flags & bit) != 0) {
            words.add(word);
          }
        });
    return words.toString();
  }

  /** A function's local variables. */
  public static List<Declaration> locals(TextObject entry, EditorNames names) {
    List<Declaration> locals = new ArrayList<>();
    for (String written : entry.all("LocalVariables")) {
      Fields variable = Fields.of(written);
      Fields type = Fields.of(variable.raw("VarType"));
      String stored = variable.text("DefaultValue");
      locals.add(
          new Declaration(
              Declaration.Section.VARIABLE,
              variable.text("VarName"),
              variable.text("VarGuid"),
              PinTypes.describe(type),
              stored.isEmpty()
                  ? ""
                  : names.literal(PinTypes.read(type, false), PinText.displayText(stored)),
              Map.of()));
    }
    return locals;
  }
}
