package dev.plinth.engine.game;

import dev.plinth.Extension;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.game.Game;
import java.lang.reflect.InvocationTargetException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.BundleReference;
import org.osgi.framework.wiring.BundleWiring;

/** Makes a game from one build of its bundle, and describes what that game throws. */
final class Build {
  private static final int MOST_FRAMES = 12;

  private Build() {}

  /** A game in its first state. The service's own object would carry one run into the next. */
  static Game instantiate(Extension<Game> extension) throws Throwable {
    Class<? extends Game> type = extension.get().getClass();
    loadEveryClass(type.getClassLoader());
    try {
      return type.getConstructor().newInstance();
    } catch (NoSuchMethodException e) {
      throw new PlinthException(
          "game-constructor",
          type.getName() + " has no public constructor without parameters",
          "add one, and take the engine from the context in start()");
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** A report in plain text, since the exception itself would pin the build. */
  static Problem describe(String game, long frame, Throwable thrown) {
    StringBuilder text = new StringBuilder(game + " threw in frame " + frame + ": ");
    Throwable link = thrown;
    for (int depth = 0; link != null && depth < 4; link = link.getCause(), depth++) {
      text.append(depth == 0 ? "" : "\n  caused by ").append(link).append(trace(link));
    }
    return Problem.of("game-threw", text.toString(), "");
  }

  private static String trace(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().equals(Player.class.getName()))
        .limit(MOST_FRAMES)
        .map(frame -> "\n    at " + frame)
        .collect(Collectors.joining());
  }

  /**
   * A bundle that has left loads nothing more. Its last frame may still be running by then, and its
   * fields have yet to be read, so everything that those need is loaded while it can be.
   */
  private static void loadEveryClass(ClassLoader loader) {
    BundleWiring wiring =
        loader instanceof BundleReference owner
            ? owner.getBundle().adapt(BundleWiring.class)
            : null;
    int local = BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE;
    Collection<String> files = wiring == null ? null : wiring.listResources("/", "*.class", local);
    for (String file : files == null ? List.<String>of() : files) {
      String name = file.substring(0, file.length() - ".class".length()).replace('/', '.');
      try {
        var _ = Class.forName(name, false, loader).getDeclaredFields();
      } catch (ClassNotFoundException | LinkageError expected) {
        // An embedded library may hold classes that cannot link; the game cannot be using those.
      }
    }
  }
}
