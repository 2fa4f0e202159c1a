package dev.plinth.engine.game.state;

import dev.plinth.testing.Sources;
import java.util.Map;
import java.util.function.Supplier;

/** Each build is compiled here into a loader of its own, as a bundle's would be. */
abstract class Builds {
  static Object told(Object game) {
    return ((Supplier<?>) game).get();
  }

  static String digest(Object game) {
    return StateTree.digest(StateTree.of(game, StateTree.LATEST));
  }

  static Object played(String body) throws Exception {
    return played(compile(body));
  }

  static Object played(Map<String, byte[]> classes) throws Exception {
    Object game = load(classes);
    ((Runnable) game).run();
    return game;
  }

  static Object build(String body) throws Exception {
    return load(compile(body));
  }

  static Map<String, byte[]> compile(String body) {
    return Sources.compile(
        "import java.util.*; import java.util.function.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*;"
            + " public class G implements Runnable, Supplier<String> {"
            + body
            + (body.contains("public void run") ? "" : "public void run() {}")
            + (body.contains("String get()") ? "" : "public String get() { return null; }")
            + "}");
  }

  static Object load(Map<String, byte[]> classes) throws Exception {
    ClassLoader loader =
        new ClassLoader() {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code = classes.get(name + ".class");
            if (code == null) {
              throw new ClassNotFoundException(name);
            }
            return defineClass(name, code, 0, code.length);
          }
        };
    Object game = loader.loadClass("G").getConstructor().newInstance();
    InitialConstants.note(game);
    return game;
  }
}
