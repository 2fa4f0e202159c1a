package dev.plinth.engine.game.state;

import dev.plinth.config.Config;
import dev.plinth.game.Game;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.BundleReference;

/** Says which classes of one build are taken apart, and which of their fields are state. */
final class StateFields {
  final ClassLoader game;
  private final Map<Class<?>, Map<String, StateField>> layouts = new HashMap<>();

  StateFields(Object game) {
    this.game = game.getClass().getClassLoader();
  }

  /** Whether a class comes and goes with a bundle, as those of the JDK and the engine do not. */
  boolean isReplaceable(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return game.equals(loader)
        || (loader instanceof BundleReference
            && Stream.of(Game.class, Config.class, StateFields.class)
                .noneMatch(engine -> loader.equals(engine.getClassLoader())));
  }

  /**
   * Whether a class is one of the JDK's collections or their like, which hold nothing but fields.
   */
  static boolean isUtility(Class<?> type) {
    return type.getClassLoader() == null && type.getPackageName().startsWith("java.util");
  }

  /** Whether a class is one of the JDK's atomics, whose numbers can change. */
  static boolean isAtomic(Class<?> type) {
    return type.getPackageName().endsWith(".atomic");
  }

  /** The class itself, or its nearest superclass that is not replaced. */
  Class<?> base(Class<?> type) {
    return isReplaceable(type) ? base(type.getSuperclass()) : type;
  }

  /** The fields by name; one that a subclass hides is {@code super.name}. */
  Map<String, StateField> of(Class<?> type) {
    return layouts.computeIfAbsent(type, this::layout);
  }

  /** A superclass that keeps state out of reach, as {@code Thread} does. */
  Optional<Class<?>> closedSuperclass(Class<?> type) {
    return declared(type)
        .filter(field -> !isReachable(field))
        .<Class<?>>map(Field::getDeclaringClass)
        .findFirst();
  }

  /** The transient fields that the game itself declares. */
  List<StateField> transients(Class<?> type) {
    return declared(type).filter(this::isLeftOut).map(StateField::new).toList();
  }

  private Map<String, StateField> layout(Class<?> type) {
    Map<String, StateField> fields = new LinkedHashMap<>();
    for (Field field :
        declared(type).filter(each -> isReachable(each) && !isLeftOut(each)).toList()) {
      String name = field.getName();
      while (fields.containsKey(name)) {
        name = "super." + name;
      }
      fields.put(name, new StateField(field));
    }
    return fields;
  }

  private boolean isReachable(Field field) {
    Class<?> declarer = field.getDeclaringClass();
    return isReplaceable(declarer)
        || isUtility(declarer)
        || Modifier.isPublic(field.getModifiers());
  }

  private boolean isLeftOut(Field field) {
    return Modifier.isTransient(field.getModifiers()) && isReplaceable(field.getDeclaringClass());
  }

  static Stream<Field> declared(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()));
  }
}
