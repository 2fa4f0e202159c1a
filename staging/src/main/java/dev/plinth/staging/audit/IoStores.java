package dev.plinth.staging.audit;

import dev.plinth.internal.containers.IoStore;
import dev.plinth.internal.containers.Refusal;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * Brings each {@code .utoc} and its {@code .ucas} files together. Whichever is met first has the
 * whole read, once. Safe on any thread.
 */
final class IoStores {
  private static final List<String> ENDINGS = List.of(".utoc", ".ucas");
  private static final Pattern PARTITION = Pattern.compile("_s([1-9]\\d{0,2})\\.\\w+$");
  private static final int ENDING = 5;

  private final Set<Object> begun = ConcurrentHashMap.newKeySet();
  private final Inspection inspection;
  private final Containers containers;
  private final Ledger ledger;

  IoStores(Inspection inspection, Containers containers, Ledger ledger) {
    this.inspection = inspection;
    this.containers = containers;
    this.ledger = ledger;
  }

  static boolean isPart(ContentPath place) {
    String path = place.path();
    // Finder's notes on a file have that file's extension.
    return ENDINGS.contains(
            path.substring(Math.max(0, path.length() - ENDING)).toLowerCase(Locale.ROOT))
        && !place.name().startsWith("._");
  }

  void read(ContentPath part, Siblings siblings, Budget budget) throws IOException {
    budget.enter(part);
    ledger.files.increment();
    if (part.path().endsWith(ending(part, ".utoc"))) {
      Path file = file(part, siblings);
      try {
        whole(open(file), file, part, siblings, budget);
      } catch (Refusal e) {
        containers.unopened(file, part, String.valueOf(e.getMessage()));
      }
      return;
    }
    Matcher later = PARTITION.matcher(part.name());
    try {
      // A container's own name may end as a partition's does.
      if (!viaToc(part, ENDING, 0, siblings, budget)
          && !(later.find()
              && viaToc(
                  part,
                  later.group().length(),
                  Integer.parseInt(later.group(1)),
                  siblings,
                  budget))) {
        containers.unopened(file(part, siblings), part, "its .utoc is absent");
      }
    } catch (Refusal e) {
      containers.unopened(file(part, siblings), part, "its .utoc cannot be read");
    }
  }

  /** Whether there is a table that has the file as its partition of that number. */
  private boolean viaToc(ContentPath ucas, int suffix, int number, Siblings siblings, Budget budget)
      throws IOException {
    ContentPath place = ucas.beside(suffix, ending(ucas, ".utoc"));
    Optional<Path> file = siblings.find(place);
    if (file.isEmpty()) {
      return false;
    }
    IoStore store = open(file.get());
    if (number < store.partitions()) {
      whole(store, file.get(), place, siblings, budget);
    }
    return number < store.partitions();
  }

  private void whole(IoStore store, Path utoc, ContentPath place, Siblings siblings, Budget budget)
      throws IOException {
    if (!begun.add(List.of(siblings.folder(), place.path()))) {
      return;
    }
    if (place.depth() > 0) {
      unpack(store, utoc, place, siblings, budget);
    } else {
      // A failure is the table's, whichever half was met first.
      inspection.attempt(place, () -> unpack(store, utoc, place, siblings, budget));
    }
  }

  private void unpack(IoStore store, Path utoc, ContentPath place, Siblings siblings, Budget budget)
      throws IOException {
    Map<Integer, FileChannel> channels = new TreeMap<>();
    List<ContentPath> holders = new ArrayList<>();
    long size = 0;
    try {
      for (int i = 0; i < store.partitions(); i++) {
        ContentPath holder =
            place.beside(ENDING, (i == 0 ? "" : "_s" + i) + ending(place, ".ucas"));
        Optional<Path> file = siblings.find(holder);
        if (file.isEmpty()) {
          containers.unread(place, holder.name() + " is not beside it", 0, 0);
        } else if (Containers.isPointer(file.get())) {
          containers.unread(holder, Format.LFS_POINTER.obstacle, 0, 0);
        } else {
          FileChannel channel = FileChannel.open(file.get());
          channels.put(i, channel);
          holders.add(holder);
          size += channel.size();
        }
      }
      containers.read(store.with(channels), size, place, holders, budget);
    } catch (Refusal e) {
      containers.unopened(utoc, place, String.valueOf(e.getMessage()));
      for (ContentPath holder : holders) {
        containers.unopened(file(holder, siblings), holder, "its .utoc cannot be read");
      }
    } finally {
      IOUtils.close(channels.values().toArray(FileChannel[]::new));
    }
  }

  private static Path file(ContentPath part, Siblings siblings) throws IOException {
    return siblings.find(part).orElseThrow(() -> new NoSuchFileException(part.name()));
  }

  private static IoStore open(Path utoc) throws IOException {
    try (FileChannel channel = FileChannel.open(utoc)) {
      return IoStore.read(channel);
    }
  }

  /** An ending in the letter case of a part's own. */
  private static String ending(ContentPath part, String lower) {
    char[] letters = lower.toCharArray();
    for (int i = 0; i < ENDING; i++) {
      boolean upper = Character.isUpperCase(part.path().charAt(part.path().length() - ENDING + i));
      letters[i] = upper ? Character.toUpperCase(letters[i]) : letters[i];
    }
    return new String(letters);
  }
}
