package dev.plinth.engine.game.state;

import java.io.File;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the JDK's other objects hold, in a form that is the same on every machine. */
final class JdkValues {
  private JdkValues() {}

  /** Nothing for what is no value: a thread, a lock, a stream, a handle of the engine. */
  @SuppressWarnings("JavaUtilDate") // A game may have one.
  static Optional<Object> of(Object value) {
    Class<?> type = value.getClass();
    return Optional.ofNullable(
        switch (value) {
          case Path _, File _, Reference<?> _, MemorySegment _ -> null;
          case Date date -> date.getTime();
          case Calendar calendar -> calendar.getTimeInMillis();
          case Buffer buffer ->
              List.of(buffer.position(), buffer.limit(), content(buffer.duplicate().clear()));
          case RandomGenerator _ when type.getModule().isNamed() -> numbers(value);
          default ->
              type.getPackageName().equals("java.util.concurrent.atomic")
                      || (type.getModule().isNamed() && declaresEquals(type))
                  ? value.toString()
                  : null;
        });
  }

  private static boolean declaresEquals(Class<?> type) {
    return Stream.of("equals", "toString")
        .allMatch(
            name ->
                Stream.of(type.getMethods())
                    .anyMatch(
                        method ->
                            method.getName().equals(name)
                                && method.getDeclaringClass() != Object.class));
  }

  /** A generator cannot be asked for its state without drawing from it. */
  private static Map<String, Object> numbers(Object owner) {
    Map<String, Object> numbers = new TreeMap<>();
    StateFields.declared(owner.getClass())
        .forEach(
            field -> {
              Object value = new StateField(field).get(owner);
              if (value instanceof Number || value instanceof Boolean) {
                numbers.put(field.getName(), value.toString());
              } else if (value instanceof long[] words) {
                numbers.put(field.getName(), Arrays.toString(words));
              } else if (owner instanceof Random && value instanceof RandomGenerator inner) {
                numbers.put(field.getName(), numbers(inner));
              }
            });
    return numbers;
  }

  private static List<?> content(Buffer all) {
    IntFunction<Object> item =
        switch (all) {
          case ByteBuffer items -> items::get;
          case CharBuffer items -> items::get;
          case ShortBuffer items -> items::get;
          case IntBuffer items -> items::get;
          case LongBuffer items -> items::get;
          case FloatBuffer items -> items::get;
          case DoubleBuffer items -> items::get;
        };
    return IntStream.range(0, all.limit()).mapToObj(item).toList();
  }
}
