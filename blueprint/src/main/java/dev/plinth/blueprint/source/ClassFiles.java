package dev.plinth.blueprint.source;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.graph.GraphText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.ini.IniText;
import dev.plinth.internal.Folders;
import dev.plinth.internal.assets.Asset;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds and reads the files of a class. */
public final class ClassFiles {
  private static final Set<String> SUFFIXES = Set.of("t3d", "copy", "txt", "ini");

  private ClassFiles() {}

  /** The name of the class at a path: the folder's, or the file's without its suffix. */
  public static String className(Path path) {
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 1 || Files.isDirectory(path) ? name : name.substring(0, dot);
  }

  /** The class of a name, in any case, in a folder or down to some depth below it. */
  public static Optional<Path> find(Path folder, int depth, String name) {
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    try (Stream<Path> below = Files.walk(folder, depth)) {
      return below
          .skip(1)
          .filter(
              path ->
                  className(path).equalsIgnoreCase(name)
                      && (isSource(path)
                          || Asset.isNamed(path.toString())
                          || Files.isDirectory(path)))
          .min(
              Comparator.comparing(ClassFiles::isIni)
                  .thenComparingInt(Path::getNameCount)
                  .thenComparing(Comparator.naturalOrder()));
    } catch (IOException | UncheckedIOException e) {
      throw unreadable(folder, e);
    }
  }

  /** Text that changes whenever one of the class's files is saved, added or removed. */
  public static String stamp(Path path) {
    try {
      StringBuilder stamp = new StringBuilder();
      for (Path file : files(path)) {
        stamp.append(file).append(Files.readAttributes(file, "size,lastModifiedTime,fileKey"));
      }
      return stamp.toString();
    } catch (IOException gone) {
      return "";
    }
  }

  /** The folders in which a change can change the class, those that links lead to included. */
  public static Set<Path> folders(Path path) {
    Path absolute = path.toAbsolutePath();
    Set<Path> folders =
        new HashSet<>(Set.of(Files.isDirectory(path) ? absolute : absolute.resolveSibling("")));
    try {
      for (Path file : files(path)) {
        folders.add(file.toRealPath().resolveSibling(""));
      }
    } catch (IOException gone) {
      // Its return shows in the folder above.
    }
    return folders;
  }

  /** Whether a path is a {@code .uasset} or a {@code .umap}, or starts as one, as a backup does. */
  public static boolean isAsset(Path path) {
    if (Asset.isNamed(path.toString()) || !Files.isRegularFile(path)) {
      return Asset.isNamed(path.toString()) && !Files.isDirectory(path);
    }
    try (InputStream in = Files.newInputStream(path)) {
      return Asset.starts(in.readNBytes(Integer.BYTES));
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  /** Whether a folder has graph text of its own, and so is a class. */
  public static boolean holdsText(Path folder) {
    try {
      return files(folder).stream().anyMatch(file -> !suffix(file).equals("txt"));
    } catch (IOException e) {
      throw unreadable(folder, e);
    }
  }

  /** Reads a class. An asset is left to the reader that is given, and its ini is read after it. */
  public static ClassSource read(Path path, Consumer<ClassSource> assets) {
    // Stamped first, so that a save during the read is seen as a later change.
    ClassSource source = new ClassSource(className(path), path, stamp(path));
    try {
      List<Path> files = files(path);
      if (files.isEmpty()) {
        throw empty(
            path,
            "the folder holds no graph text and no ini",
            "name one asset, or call graph files *.t3d");
      }
      for (Path file : files) {
        if (isAsset(file)) {
          assets.accept(source);
          continue;
        }
        String text = IniText.read(file).text();
        if (text.isBlank()) {
          throw empty(file, "the file is empty", "save it again, whole");
        }
        if (isIni(file)) {
          ClassIni.read(text, file.toString(), source);
        } else {
          readGraph(text, file, source);
        }
      }
    } catch (IOException e) {
      throw unreadable(path, e);
    }
    return source;
  }

  private static void readGraph(String text, Path file, ClassSource source) {
    try {
      List<TextObject> objects = GraphText.parse(text);
      if (objects.isEmpty()) {
        throw empty(file, "the file holds no nodes", "paste them from the editor");
      }
      String root = objects.getFirst().kind();
      if (root.endsWith("Blueprint") && !root.startsWith("ControlRig")) {
        AssetExport.read(objects.getFirst(), file.toString(), source);
      } else {
        source.graphs().add(new GraphSource(className(file), "", file.toString(), objects));
      }
    } catch (PlinthException e) {
      throw new PlinthException(e.problem().at(file.toString(), e.problem().line()));
    }
  }

  /** Graphs come first, so that an ini overrides an export. */
  private static List<Path> files(Path path) throws IOException {
    boolean folder = Files.isDirectory(path);
    if (!folder && !Files.isRegularFile(path)) {
      throw new NoSuchFileException(path.toString());
    }
    String ini = className(path) + ".ini";
    try (Stream<Path> entries =
        Files.list(folder ? path : path.toAbsolutePath().resolveSibling(""))) {
      if (folder) {
        return entries
            .filter(ClassFiles::isSource)
            .sorted(
                Comparator.comparing(ClassFiles::isIni).thenComparing(Comparator.naturalOrder()))
            .toList();
      }
      return isIni(path)
          ? List.of(path)
          : Stream.concat(
                  Stream.of(path),
                  entries.filter(entry -> Folders.name(entry).equalsIgnoreCase(ini)))
              .toList();
    }
  }

  private static boolean isSource(Path file) {
    return SUFFIXES.contains(suffix(file))
        && !Folders.name(file).startsWith(".")
        && Files.isRegularFile(file);
  }

  private static boolean isIni(Path file) {
    return suffix(file).equals("ini");
  }

  private static String suffix(Path file) {
    String name = Folders.name(file);
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  private static PlinthException empty(Path path, String cause, String mend) {
    return new PlinthException(new Problem("blueprint-empty", path.toString(), 0, cause, mend));
  }

  /** The error for a file or a folder that cannot be read. */
  public static PlinthException unreadable(Path path, Exception cause) {
    String why =
        cause instanceof NoSuchFileException
            ? "there is no such file or folder"
            : "it cannot be read: " + cause.getMessage();
    return new PlinthException(new Problem("blueprint-unreadable", path.toString(), 0, why, ""));
  }
}
