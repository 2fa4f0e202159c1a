package dev.plinth.staging.audit;

import dev.plinth.Problem;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.internal.report.Baseline;
import dev.plinth.staging.audit.Finding.Where;
import dev.plinth.staging.search.ContentReader;
import dev.plinth.staging.secrets.Policy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks at names and contents, and enters what it finds in a ledger. Safe on any thread. */
final class Inspection {
  /** Some reading that may fail. */
  interface Reading {
    void run() throws IOException;
  }

  final IoStores ioStores;

  private final Policy policy;
  private final PublicFileList own;
  private final Ledger ledger;
  private final Supplier<ContentReader> readers;
  private final Archives archives;
  private final PartlyPacked partlyPacked;
  private final Sightings sightings;
  private final boolean credentials;

  /** Each thread must get a reader of its own. Nested zips pass through the scratch folder. */
  Inspection(
      Policy policy,
      PublicFileList own,
      Ledger ledger,
      Supplier<ContentReader> readers,
      Sightings sightings,
      boolean credentials,
      Path scratch) {
    this.sightings = sightings;
    this.credentials = credentials;
    this.policy = policy;
    this.own = own;
    this.ledger = ledger;
    this.readers = readers;
    Containers containers = new Containers(this, ledger, scratch);
    this.ioStores = new IoStores(this, containers, ledger);
    this.archives = new Archives(this, containers, scratch);
    this.partlyPacked = new PartlyPacked(this, ledger, policy.search().vocabulary());
  }

  /** Looks at the name, or the several names, that lead to a place. */
  void name(String given, ContentPath place) {
    String name = given.replace('\\', '/');
    String path = place.path();
    sightings.name(place);
    int folders = path.length() - name.length() + (name.endsWith("/") ? 1 : 0);
    readers
        .get()
        .text(
            path.endsWith("/") || folders <= 0 ? "" : path.substring(0, folders),
            name,
            listener(Where.NAME, place));
    for (int end = 0, start = 0; !policy.isWorkspace() && end >= 0; start = end + 1) {
      end = name.indexOf('/', start);
      String folder = end < 0 ? "" : name.substring(start, end);
      if (PlatformFolders.isRestricted(folder) && !policy.exempts(path)) {
        String file =
            place.shown().substring(0, place.shown().lastIndexOf(folder) + folder.length());
        String fingerprint = Baseline.fingerprint(path, folder);
        ledger.add(
            new Finding(
                file,
                Where.RESTRICTED,
                0,
                0,
                "",
                folder,
                folder,
                folder,
                place.commit(),
                fingerprint),
            place.age());
      }
    }
  }

  void text(@Nullable String text, Where where, ContentPath place) {
    if (text != null && !text.isEmpty()) {
      readers.get().text("", text, listener(where, place));
    }
  }

  /** Does some reading, and turns whatever stops it into a gap. */
  void attempt(ContentPath place, Reading reading) {
    try {
      reading.run();
    } catch (Budget.Exceeded e) {
      gap("audit-limit", place, String.valueOf(e.getMessage()), "audit its parts one by one");
    } catch (OutOfMemoryError e) {
      // An archive's directory or header is read in one piece, whose size the archive dictates.
      gap("audit-limit", place, "it needs more memory than there is", "audit its parts one by one");
    } catch (IOException | RuntimeException e) {
      unreadable(place, e);
    }
  }

  /** As {@link #content}, for a file or an entry of a known size. One of Plinth's own is clean. */
  void file(InputStream in, long size, @Nullable Path file, ContentPath place, Budget budget)
      throws IOException {
    boolean telling = sightings.wants(place, size);
    boolean packed = credentials && place.depth() > 0;
    // Plinth ships no loose class, and of so many some would have the size of one of its files.
    boolean mayBeOwn = !place.path().endsWith(".class") && own.mayHave(size);
    if (!mayBeOwn && !telling && !(packed && size <= CredentialFiles.LARGEST_TEXT)) {
      content(in, file, place, budget);
      return;
    }
    byte[] bytes = in.readNBytes(Math.toIntExact(size) + 1);
    if (mayBeOwn && own.has(bytes)) {
      ledger.files.increment();
    } else {
      if (telling) {
        sightings.read(place, bytes);
      }
      if (packed) {
        CredentialFiles.inEntry(place.shown(), bytes).forEach(found -> ledger.add(found, 0));
      }
      content(new SequenceInputStream(new ByteArrayInputStream(bytes), in), file, place, budget);
    }
  }

  /** Reads one content to its end. The file is where it lies on disk, if it does. */
  void content(InputStream in, @Nullable Path file, ContentPath place, Budget budget)
      throws IOException {
    budget.enter(place);
    ledger.files.increment();
    uncounted(in, file, place, budget);
  }

  /** As {@link #content}, for the copy of one that has been counted. */
  void uncounted(InputStream in, @Nullable Path file, ContentPath place, Budget budget)
      throws IOException {
    ContentReader reader = readers.get();
    ByteBuffer start = reader.begin(in);
    Format format = Format.of(place, start);
    if (!format.obstacle.isEmpty()) {
      gap("audit-unreadable", place, format.obstacle, Containers.INSTEAD);
    } else if (format != Format.PLAIN
        && format != Format.CLASS
        && !(format == Format.PARTLY_PACKED && (file != null || reader.holdsAll()))) {
      // The reader's window is about to serve the entries.
      byte[] head = new byte[start.limit()];
      start.get(head);
      InputStream again = new ByteArrayInputStream(head);
      archives.open(format, new SequenceInputStream(again, in), file, place, budget);
      return;
    }
    Format hidden;
    if (format == Format.PARTLY_PACKED && (file == null || Files.size(file) <= Integer.MAX_VALUE)) {
      hidden = partlyPacked.finish(reader, start, in, file, place, budget);
    } else {
      hidden = Format.byEnd(reader.finish(in, listener(Where.CONTENT, place)));
      ledger.bytes.add(reader.length());
      ledger.opaque.add(format != Format.CLASS && reader.wasBinary() ? 1 : 0);
    }
    if (hidden != Format.PLAIN && file != null) {
      archives.open(hidden, in, file, place, budget);
    } else if (hidden != Format.PLAIN) {
      gap(
          "audit-unreadable",
          place,
          hidden == Format.ZIP ? "a zip is appended to it" : "it is a pak under another name",
          "take it out and audit it as a file");
    }
  }

  /** Searches bytes as they are, whatever their format. */
  void raw(InputStream in, Where where, ContentPath place) throws IOException {
    raw(in, listener(where, place));
  }

  void raw(InputStream in, ContentReader.Listener listener) throws IOException {
    ContentReader reader = readers.get();
    reader.begin(in);
    reader.finish(in, listener);
  }

  void unreadable(ContentPath place, Exception failure) {
    String cause = Objects.requireNonNullElse(failure.getMessage(), "it ends too soon");
    String kind = failure.getClass().getSimpleName();
    gap(
        "audit-unreadable",
        place,
        "it cannot be read (" + kind + ": " + cause + ")",
        "mend or remove it");
  }

  void gap(String code, ContentPath place, String cause, String mend) {
    gap(code, place, cause, mend, 0, 0);
  }

  void gap(String code, ContentPath place, String cause, String mend, long entries, long bytes) {
    if (!exempts(place)) {
      String when = place.commit().isEmpty() ? "" : " in commit " + place.commit();
      Problem problem = new Problem(code, place.shown(), 0, cause + when, mend);
      ledger.add(new Gap(problem, place.commit(), entries, bytes));
    }
  }

  /** Whether it does no harm if a place cannot be read. */
  boolean exempts(ContentPath place) {
    return policy.exempts(place.path());
  }

  ContentReader.Listener listener(Where where, ContentPath place) {
    return listener(where, place, _ -> "");
  }

  /** The function names the part of a file that an offset lies in. */
  ContentReader.Listener listener(Where where, ContentPath place, LongFunction<String> parts) {
    return (seen, line, offset) -> {
      if (policy.forbids(seen, place.path()) && !(line > 0 && seen.isSuppressed())) {
        String identifier = seen.identifier();
        String text = line == 0 ? identifier : seen.line();
        String past =
            where == Where.MESSAGE ? place.commit() : place.commit().isEmpty() ? "" : "past";
        String fingerprint =
            Baseline.fingerprint(place.path(), where.name(), past, identifier, text);
        ledger.add(
            new Finding(
                place.shown(),
                where,
                line,
                offset,
                parts.apply(offset),
                seen.term(),
                identifier,
                text,
                place.commit(),
                fingerprint),
            place.age());
      }
    };
  }
}
