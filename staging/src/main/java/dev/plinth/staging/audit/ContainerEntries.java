package dev.plinth.staging.audit;

import dev.plinth.internal.containers.Container;
import dev.plinth.internal.containers.Entry;
import dev.plinth.internal.containers.Refusal;
import dev.plinth.staging.audit.Finding.Where;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Hands one container's names and entries to the inspection, and counts what cannot be read. */
final class ContainerEntries {
  private final Inspection inspection;
  private final Ledger ledger;
  private final Container container;
  private final ContentPath place;
  private final String mount;

  ContainerEntries(Inspection inspection, Ledger ledger, Container container, ContentPath place) {
    this.inspection = inspection;
    this.ledger = ledger;
    this.container = container;
    this.place = place;
    // A mount point leads from the game's program up to the top of its files.
    mount =
        container
            .mountPoint()
            .replaceFirst("^(\\.{0,2}[/\\\\])++", "")
            .replaceFirst("[^/]$", "$0/");
  }

  void read(Members members, boolean onAllCores, Budget budget) throws IOException {
    inspection.name(mount, place.entry(mount));
    container.folders().forEach(folder -> inspection.name(folder, place.entry(mount + folder)));
    container.labels().forEach(label -> inspection.text(label, Where.METADATA, place));
    if (container.namesEncrypted()) {
      unread(place, "its names are encrypted", 0, 0);
    }
    List<Entry> readable = list();
    for (Entry entry : readable) {
      budget.spendBytes(Math.max(entry.size(), entry.storedSize()));
    }
    try {
      (onAllCores ? readable.parallelStream() : readable.stream())
          .forEach(entry -> read(entry, members));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Looks at each name, counts the entries that cannot be read, and returns the others. */
  private List<Entry> list() {
    List<Entry> readable = new ArrayList<>();
    Map<String, List<Entry>> unread = new TreeMap<>();
    for (Entry entry : container.entries()) {
      ContentPath inside = inside(entry);
      if (entry.named()) {
        inspection.name(entry.name(), inside);
      }
      if (entry.state() == Entry.State.READABLE) {
        readable.add(entry);
        continue;
      }
      note(entry, inside, entry.state().name().toLowerCase(Locale.ROOT));
      if (entry.state() != Entry.State.DELETED && !inspection.exempts(inside)) {
        unread.computeIfAbsent(obstacle(entry), _ -> new ArrayList<>()).add(entry);
      }
    }
    unread.forEach(
        (obstacle, entries) -> {
          long bytes = entries.stream().mapToLong(Entry::storedSize).sum();
          String cause =
              "%s: %s of %s entries (%s bytes) unread"
                  .formatted(obstacle, entries.size(), container.entries().size(), bytes);
          unread(place, cause, entries.size(), bytes);
        });
    return readable;
  }

  private void read(Entry entry, Members members) {
    ContentPath inside = inside(entry);
    try (InputStream in = entry.open()) {
      members.read(in, entry.size(), inside);
      // Its hash is checked at its end, which a nested archive's reader may not reach.
      if (in.read() >= 0) {
        in.transferTo(OutputStream.nullOutputStream());
      }
      note(entry, inside, "read");
    } catch (Budget.Exceeded e) {
      throw new UncheckedIOException(e);
    } catch (Refusal e) {
      note(entry, inside, "damaged");
      unread(inside, String.valueOf(e.getMessage()), 1, entry.storedSize());
    } catch (IOException e) {
      note(entry, inside, "damaged");
      inspection.unreadable(inside, e);
    }
  }

  private void unread(ContentPath what, String cause, long entries, long bytes) {
    inspection.gap("audit-unreadable", what, cause, Containers.INSTEAD, entries, bytes);
  }

  private void note(Entry entry, ContentPath inside, String state) {
    if (ledger.lists()) {
      ledger.add(
          new ListedEntry(
              inside.shown(),
              entry.size(),
              entry.storedSize(),
              entry.method(),
              state,
              place.commit()));
    }
  }

  private ContentPath inside(Entry entry) {
    return place.entry(entry.named() ? mount + entry.name() : entry.name());
  }

  private static String obstacle(Entry entry) {
    return switch (entry.state()) {
      case ENCRYPTED -> "it is encrypted";
      case ABSENT -> "its .ucas is absent or cut off";
      default -> "it is compressed with " + entry.method();
    };
  }
}
