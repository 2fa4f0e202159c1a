package dev.plinth.engine.config.layers;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigQuery;
import dev.plinth.ini.IniValues;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Unreal's arguments that put another file in a layer's place. */
final class FileSwaps {
  private FileSwaps() {}

  static void apply(Tree tree, ConfigQuery query, List<Source> sources) {
    for (String argument : query.arguments()) {
      int equals = argument.indexOf('=');
      String name = argument.substring(0, Math.max(0, equals));
      String value = IniValues.stripQuotes(argument.substring(equals + 1));
      if (name.equalsIgnoreCase("-iniFile")) {
        for (String file : value.split(",", -1)) {
          String tail = "/" + file.replace('\\', '/').toLowerCase(Locale.ROOT);
          swap(tree, sources, file, slot -> isSameFile(tail, slot));
        }
      } else if (name.equalsIgnoreCase("-DEF" + query.type() + "INI")) {
        swap(
            tree,
            sources,
            value,
            slot -> slot.layer().equals("ProjectDefault") && !slot.restricted());
      } else if (name.equalsIgnoreCase("-" + query.type() + "INI")) {
        swap(tree, sources, value, Slot::isSaved);
      }
    }
  }

  /** The engine's and the project's platform files have the same path below their roots. */
  private static boolean isSameFile(String tail, Slot slot) {
    String path = "/" + slot.path().toLowerCase(Locale.ROOT);
    boolean inEngine = tail.endsWith("/engine" + path);
    return slot.root() == Root.ENGINE
        ? inEngine
        : slot.root() == Root.PROJECT && !inEngine && tail.endsWith(path);
  }

  private static void swap(Tree tree, List<Source> sources, String file, Predicate<Slot> which) {
    Path path = tree.directories().launch().resolve(file).normalize();
    if (!Files.isRegularFile(path)) {
      throw new PlinthException("path-absent", path + " is no file", "check the path");
    }
    for (int i = 0; i < sources.size(); i++) {
      Slot slot = sources.get(i).slot();
      if (which.test(slot)) {
        Folder folder = tree.folder(path.resolve("..").normalize());
        sources.set(i, Source.look(slot, folder, String.valueOf(path.getFileName())));
        return;
      }
    }
  }
}
