package dev.plinth.engine.game.state;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;

/**
 * Reaches what the JDK's API does not give: a view does not say what it is a view of, and a record
 * cannot be made without running its constructor again. It uses the factory that the module {@code
 * jdk.unsupported} keeps for serialisation libraries, and so needs no option of the JVM.
 */
final class JdkAccess {
  private static final int EVERY_MODE = -1;

  /** Finds the getter and the setter of any field. */
  static final Lookup LOOKUP = lookup();

  private JdkAccess() {}

  /** Makes objects whose fields are all zero. */
  static Constructor<?> blank(Class<?> type) throws ReflectiveOperationException {
    return constructor(type, Object.class.getConstructor());
  }

  private static Lookup lookup() {
    try {
      Constructor<?> full =
          Lookup.class.getDeclaredConstructor(Class.class, Class.class, int.class);
      return (Lookup) constructor(Lookup.class, full).newInstance(Object.class, null, EVERY_MODE);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this JDK does not let a game's state be read", e);
    }
  }

  private static Constructor<?> constructor(Class<?> type, Constructor<?> toRun)
      throws ReflectiveOperationException {
    Class<?> factory =
        ClassLoader.getPlatformClassLoader().loadClass("sun.reflect.ReflectionFactory");
    return (Constructor<?>)
        factory
            .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
            .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, toRun);
  }
}
