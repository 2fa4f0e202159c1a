package dev.plinth.internal.files;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Set;

/** The keys through which a {@link FolderWatcher} hears of folders. For one thread at a time. */
interface Watches {

  /**
   * Makes sure that changes to a folder's entries are heard of.
   *
   * @param wanted false for the folder above a wanted one, whose other content does not matter
   * @return whether an earlier change may have been missed
   */
  boolean add(Path folder, boolean wanted) throws IOException;

  /** Takes a key's events: the entries that changed, or a folder where any of them may have. */
  Set<Path> changes(WatchKey key);

  /** The kind that suits the system. */
  static Watches of(WatchService service) throws IOException {
    try {
      // By name, since the class is in no package that OSGi or a trimmed runtime must offer.
      WatchEvent.Modifier tree =
          (WatchEvent.Modifier)
              Class.forName(
                      "com.sun.nio.file.ExtendedWatchEventModifier",
                      true,
                      ClassLoader.getPlatformClassLoader())
                  .getField("FILE_TREE")
                  .get(null);
      register(service, Path.of(System.getProperty("java.home")), tree).cancel();
      return new TreeWatches(
          (folder, whole) -> whole ? register(service, folder, tree) : register(service, folder));
    } catch (UnsupportedOperationException | ReflectiveOperationException noTrees) {
      return new FolderWatches(service);
    }
  }

  static WatchKey register(WatchService service, Path folder, WatchEvent.Modifier... modifiers)
      throws IOException {
    return folder.register(
        service, new WatchEvent.Kind<?>[] {ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY}, modifiers);
  }
}
