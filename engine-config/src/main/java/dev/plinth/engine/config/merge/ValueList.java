package dev.plinth.engine.config.merge;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigValue;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.Operator;
import dev.plinth.ini.StructValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One key's list while the layers are merged: the operators of both dialects. */
final class ValueList {
  /** Up to this length, a scan is quicker than an index. */
  private static final int SHORT = 48;

  /** A removed value leaves a null, so that positions hold; the last element is never null. */
  private final List<@Nullable ConfigValue> values = new ArrayList<>();

  private @Nullable Positions byText;
  private @Nullable Positions byId;
  private String idField = "";
  private boolean deliberatelyEmpty;
  private boolean hasGaps;

  /** What the last operator overwrote or removed. */
  @Nullable ConfigValue displaced;

  ValueList(@Nullable ConfigValue first) {
    if (first != null) {
      values.add(first);
    }
  }

  Effect applyAsRuntime(Operator operator, ConfigValue value) {
    displaced = null;
    if (byId != null && operator.stores()) {
      String id = idOf(value);
      int same = id.isEmpty() ? -1 : byId.last(id);
      if (same >= 0) {
        return put(same, value, Effect.REPLACED_BY_ID);
      }
    }
    return switch (operator) {
      case SET ->
          values.isEmpty()
              ? append(value, Effect.SET)
              : put(values.size() - 1, value, Effect.OVERWROTE);
      case ADD -> last(value.written()) < 0 ? append(value, Effect.APPENDED) : Effect.ALREADY_THERE;
      case APPEND -> append(value, Effect.APPENDED);
      case REMOVE -> {
        int at = last(value.written());
        yield at < 0 ? Effect.NO_MATCH : put(at, null, Effect.REMOVED);
      }
      case CLEAR, EMPTY -> {
        clear();
        deliberatelyEmpty = operator == Operator.EMPTY;
        yield deliberatelyEmpty ? Effect.EMPTIED : Effect.CLEARED;
      }
      case KEYED, KEYED_EVERYWHERE -> identifyBy(value.written());
    };
  }

  Effect applyAsBuildTool(Operator operator, ConfigValue value) {
    displaced = null;
    return switch (operator) {
      case SET -> replaceAll(value);
      case REMOVE -> removeAll(folded(value));
      case CLEAR -> {
        clear();
        yield Effect.CLEARED;
      }
      default -> append(value, Effect.APPENDED);
    };
  }

  /** A line of a file that has no operators. In a Saved file, a key's first line starts afresh. */
  Effect applyPlain(ConfigValue value, boolean replacesEarlierFiles) {
    displaced = null;
    ConfigValue last = values.isEmpty() ? null : values.getLast();
    if (last == null || (replacesEarlierFiles && !last.file().equals(value.file()))) {
      return replaceAll(value);
    }
    return append(value, Effect.APPENDED);
  }

  Effect identifyBy(String field) {
    if (!field.equals(idField)) {
      idField = field;
      byId = new Positions(values, this::idOf);
    }
    return Effect.DECLARED;
  }

  void finish(Setting setting, Dialect dialect) {
    if (hasGaps) {
      values.removeIf(Objects::isNull);
    }
    @SuppressWarnings("NullAway") // The nulls have just been removed.
    List<ConfigValue> kept = values;
    setting.finish(kept, deliberatelyEmpty, dialect);
  }

  private Effect replaceAll(ConfigValue value) {
    Effect effect =
        values.isEmpty()
            ? Effect.SET
            : values.size() == 1 ? Effect.OVERWROTE : Effect.REPLACED_LIST;
    displaced = values.size() == 1 ? values.getFirst() : null;
    clear();
    return append(value, effect);
  }

  private Effect removeAll(String folded) {
    Positions positions = byText == null ? new Positions(values, ValueList::folded) : byText;
    byText = positions;
    Effect effect = Effect.NO_MATCH;
    for (int at = positions.last(folded); at >= 0; at = positions.last(folded)) {
      effect = put(at, null, Effect.REMOVED);
    }
    return effect;
  }

  private int last(String written) {
    if (byText == null && values.size() > SHORT) {
      byText = new Positions(values, ConfigValue::written);
    }
    if (byText != null) {
      return byText.last(written);
    }
    for (int at = values.size() - 1; at >= 0; at--) {
      ConfigValue value = values.get(at);
      if (value != null && value.written().equals(written)) {
        return at;
      }
    }
    return -1;
  }

  private Effect append(ConfigValue value, Effect effect) {
    values.add(value);
    index(values.size() - 1);
    return effect;
  }

  private Effect put(int at, @Nullable ConfigValue value, Effect effect) {
    displaced = values.set(at, value);
    hasGaps |= value == null;
    index(at);
    while (!values.isEmpty() && values.getLast() == null) {
      values.removeLast();
    }
    return effect;
  }

  private void index(int at) {
    if (byText != null) {
      byText.placed(at);
    }
    if (byId != null) {
      byId.placed(at);
    }
  }

  private void clear() {
    values.clear();
    byText = null;
    byId = byId == null ? null : new Positions(values, this::idOf);
  }

  private String idOf(ConfigValue value) {
    try {
      return idField.isEmpty() ? "" : StructValue.parse(value.written()).text(idField).orElse("");
    } catch (PlinthException noStruct) {
      return "";
    }
  }

  private static String folded(ConfigValue value) {
    return value.written().toLowerCase(Locale.ROOT);
  }
}
