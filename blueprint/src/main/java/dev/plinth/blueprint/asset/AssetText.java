package dev.plinth.blueprint.asset;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.internal.assets.Value;
import java.util.ArrayList;
import java.util.StringJoiner;

/** Writes an asset's values as the editor's text has them, which is what the graph model holds. */
public final class AssetText {
  private AssetText() {}

  // A switch on types is linked at its first use, which git would wait for on every file.
  @SuppressWarnings("IfChainToSwitch")
  public static String written(Value value) {
    if (value instanceof Value.Struct) {
      StringJoiner members = new StringJoiner(",", "(", ")");
      value.members().forEach((name, member) -> members.add(key(name) + "=" + written(member)));
      return members.toString();
    } else if (value instanceof Value.Items) {
      StringJoiner items = new StringJoiner(",", "(", ")");
      value.items().forEach(item -> items.add(written(item)));
      return items.toString();
    } else if (value instanceof Value.Words) {
      return "INVTEXT(" + Fields.quote(value.text()) + ")";
    } else if (value instanceof Value.Unknown unknown) {
      return Fields.quote(describe(unknown));
    }
    return value instanceof Value.Plain && !value.text().isEmpty()
        ? value.text()
        : Fields.quote(
            value instanceof Value.Reference && value.ref() == 0 ? "None" : value.text());
  }

  /** What stands for a value that was not read. It changes when the value's bytes do. */
  public static String describe(Value.Unknown value) {
    return "<unread "
        + value.type()
        + ", "
        + value.size()
        + " bytes, "
        + Long.toHexString(value.checksum())
        + ">";
  }

  /** A struct's members, with those of a struct inside it as {@code PinType.PinCategory}. */
  public static Fields fields(Value struct) {
    Fields fields = new Fields(new ArrayList<>(), new ArrayList<>());
    struct
        .members()
        .forEach(
            (name, member) -> {
              if (name.equals("PinType")) {
                member.members().forEach((inner, value) -> add(fields, "PinType." + inner, value));
              } else {
                add(fields, name, member);
              }
            });
    return fields;
  }

  private static void add(Fields fields, String key, Value value) {
    fields.keys().add(key);
    fields.values().add(written(value));
  }

  /** A user struct's members may have any name. */
  private static String key(String name) {
    for (int i = 0; i < name.length(); i++) {
      if ("(),=\"".indexOf(name.charAt(i)) >= 0) {
        return Fields.quote(name);
      }
    }
    return name;
  }
}
