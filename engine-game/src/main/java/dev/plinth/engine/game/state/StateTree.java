package dev.plinth.engine.game.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plinth.command.Json;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a game's state as a tree of limited depth that JSON can hold. An object that is met
 * again is only named. Recordings hold digests of it, so each format's tree must stay as it is.
 */
public final class StateTree {
  /** The format of a recording whose digest leaves out what the JDK's other objects hold. */
  public static final int FIRST = 1;

  public static final int LATEST = 2;

  /** How many objects deep a walk recurses, before it puts the rest off. */
  private static final int DEEPEST = 50;

  private final StateFields fields;
  private final boolean first;
  private final Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Object> postponed = new ArrayList<>();
  private int depth;

  private StateTree(StateFields fields, int format) {
    this.fields = fields;
    first = format == FIRST;
  }

  public static Map<String, @Nullable Object> of(Object game, int format) {
    StateTree builder = new StateTree(new StateFields(game), format);
    builder.met.add(game);
    return builder.continued(builder.fields(game));
  }

  public static String digest(Map<String, @Nullable Object> tree) {
    try {
      byte[] text = Json.line(tree).getBytes(UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  static String digestOf(Object value, StateFields fields) {
    StateTree builder = new StateTree(fields, LATEST);
    Map<String, @Nullable Object> tree = new LinkedHashMap<>();
    tree.put("", builder.plain(value));
    return digest(builder.continued(tree));
  }

  private Map<String, @Nullable Object> continued(Map<String, @Nullable Object> tree) {
    for (int i = 0; i < postponed.size(); i++) {
      tree.put("(continued " + (i + 1) + ")", fields(postponed.get(i)));
    }
    return tree;
  }

  private Map<String, @Nullable Object> fields(Object value) {
    Map<String, @Nullable Object> plain = new LinkedHashMap<>();
    Class<?> type = value.getClass();
    fields
        .of(type)
        .forEach(
            (name, field) -> {
              if (isShown(field)) {
                plain.put(name, plain(field.get(value)));
              }
            });
    return plain;
  }

  private boolean isShown(StateField field) {
    Class<?> declarer = field.field.getDeclaringClass();
    return fields.isReplaceable(declarer)
        || (!first
            && (Modifier.isPublic(field.field.getModifiers())
                || declarer.isHidden()
                || declarer == Random.class));
  }

  private @Nullable Object plain(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    Class<?> type = value.getClass();
    boolean own = fields.isReplaceable(type) && !type.isArray();
    return switch (value) {
      case Enum<?> entry -> entry.name();
      case Class<?> named -> first ? "(code)" : named.getName();
      case Object _ when type.isHidden() ->
          first || fields.of(type).isEmpty() || !met.add(value) ? "(code)" : object(value);
      case Object _ when own && !inheritsContent(type) ->
          met.add(value) ? object(value) : "(the same " + type.getName() + mark(value) + ")";
      case Optional<?> optional -> plain(optional.orElse(null));
      case Object[] _, Collection<?> _, Map<?, ?> _, Map.Entry<?, ?> _, AtomicReference<?> _ ->
          met.add(value)
              ? container(value, own && !first)
              : "(the same container" + mark(value) + ")";
      case AtomicReferenceArray<?> array when !first ->
          met.add(value)
              ? plain(IntStream.range(0, array.length()).mapToObj(array::get).toArray())
              : "(the same container)";
      case Boolean _, Character _, String _ -> value;
      case Number _ when first || !StateFields.isAtomic(type) -> value;
      case CharSequence text -> text.toString();
      case Object _ when type.isArray() -> new Primitives(value);
      default ->
          (first ? Optional.empty() : JdkValues.of(value)).orElse("(" + type.getSimpleName() + ")");
    };
  }

  private Object object(Object value) {
    if (depth == DEEPEST) {
      postponed.add(value);
      return "(continued " + postponed.size() + ")";
    }
    depth++;
    Map<String, @Nullable Object> plain = fields(value);
    depth--;
    return plain;
  }

  private Object container(Object value, boolean withFields) {
    List<@Nullable Object> items;
    try {
      items =
          new ArrayList<>(
              switch (value) {
                case Object[] array -> Arrays.asList(array);
                case Map<?, ?> map -> map.entrySet();
                case Map.Entry<?, ?> entry -> Arrays.asList(entry.getKey(), entry.getValue());
                case AtomicReference<?> holder -> Collections.singletonList(holder.get());
                default -> (Collection<?>) value;
              });
    } catch (ConcurrentModificationException e) {
      return "(a view of what has since changed)";
    }
    // The order of a hashed container differs from one run to the next.
    boolean hashed =
        first
            ? value instanceof Set || value instanceof Map
            : (value instanceof Map || value instanceof Collection)
                && !(value instanceof SequencedMap
                    || value instanceof SequencedCollection
                    || value instanceof Queue);
    if (hashed && !first) {
      sort(items, item -> sketch(item, 3));
    }
    items.replaceAll(
        item ->
            value instanceof Map && item instanceof Map.Entry<?, ?> entry
                ? Arrays.asList(plain(entry.getKey()), plain(entry.getValue()))
                : plain(item));
    if (hashed) {
      sort(items, String::valueOf);
    }
    return withFields ? List.of(object(value), items) : items;
  }

  /** Tells apart the objects that are met again, whatever the order of meeting them. */
  private String mark(Object value) {
    return first ? "" : " #" + HexFormat.of().toHexDigits(sketch(value, 1).hashCode());
  }

  /** The plain fields of an object, and of those near it. */
  private String sketch(@Nullable Object value, int reach) {
    return switch (value) {
      case Enum<?> entry -> entry.name();
      case Map.Entry<?, ?> entry when reach > 0 ->
          sketch(entry.getKey(), reach - 1) + "=" + sketch(entry.getValue(), reach - 1);
      case Object own when fields.isReplaceable(own.getClass()) ->
          reach == 0
              ? ""
              : fields.of(own.getClass()).values().stream()
                  .filter(this::isShown)
                  .map(field -> sketch(field.get(own), reach - 1))
                  .collect(joining(",", "{", "}"));
      case Number _, Boolean _, Character _, String _ -> String.valueOf(value);
      case null, default -> "";
    };
  }

  private static void sort(List<@Nullable Object> items, Function<@Nullable Object, String> key) {
    IdentityHashMap<@Nullable Object, String> keys = new IdentityHashMap<>();
    items.forEach(item -> keys.put(item, key.apply(item)));
    items.sort(Comparator.comparing(item -> requireNonNull(keys.get(item))));
  }

  /** Boxed only when read, since a swap describes the state and seldom shows it. */
  private static final class Primitives extends AbstractList<Object> {
    private final Object array;

    Primitives(Object array) {
      this.array = array;
    }

    @Override
    public Object get(int index) {
      return Array.get(array, index);
    }

    @Override
    public int size() {
      return Array.getLength(array);
    }
  }

  /** A game's own container is its fields, unless the JDK keeps the content for it. */
  private boolean inheritsContent(Class<?> type) {
    Class<?> base = fields.base(type);
    return (Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base))
        && !Modifier.isAbstract(base.getModifiers());
  }
}
