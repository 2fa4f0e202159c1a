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
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks at names and contents, and enters what it finds in a ledger. Safe on any thread. */
final class Inspection {
  /** Some reading that may fail. */
  interface Reading {
    void run() throws IOException;
  }

  private final Policy policy;
  private final PublicFileList own;
  private final Ledger ledger;
  private final Supplier<ContentReader> readers;
  private final Archives archives;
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
    this.archives = new Archives(this, scratch);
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
                file, Where.RESTRICTED, 0, 0, folder, folder, folder, place.commit(), fingerprint),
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
    Format format = Format.of(place.unpacked() ? "" : place.path(), start);
    if (!format.obstacle.isEmpty()) {
      gap("audit-unreadable", place, format.obstacle, "audit the files that went into it instead");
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
    ByteBuffer end = reader.finish(in, listener(Where.CONTENT, place));
    ledger.bytes.add(reader.length());
    boolean appended = Format.endsAsZip(end);
    if (format != Format.PARTLY_PACKED || reader.length() > Integer.MAX_VALUE) {
      ledger.opaque.add(format != Format.CLASS && reader.wasBinary() ? 1 : 0);
    } else if (file == null || reader.length() == end.limit()) {
      embedded(ByteBuffer.allocate(end.limit()).put(end).flip(), place, budget);
    } else {
      try (Arena arena = Arena.ofConfined();
          FileChannel channel = FileChannel.open(file)) {
        embedded(
            channel.map(MapMode.READ_ONLY, 0, channel.size(), arena).asByteBuffer(), place, budget);
      }
    }
    if (appended && file != null) {
      archives.open(Format.ZIP, in, file, place, budget);
    } else if (appended) {
      gap(
          "audit-unreadable",
          place,
          "a zip is appended to it",
          "take it out and audit it as a file");
    }
  }

  /** Searches what the compressed parts of a file inflate to. */
  void embedded(ByteBuffer file, ContentPath place, Budget budget) throws IOException {
    try (EmbeddedStreams streams = new EmbeddedStreams(file)) {
      raw(
          new Meter(streams, (count, _) -> budget.spendBytes(count)),
          Where.CONTENT,
          place.inflated());
      ledger.opaque.add(streams.foundAny() ? 0 : 1);
    }
  }

  /** Searches bytes as they are, whatever their format. */
  void raw(InputStream in, Where where, ContentPath place) throws IOException {
    ContentReader reader = readers.get();
    reader.begin(in);
    reader.finish(in, listener(where, place));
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
    if (!policy.exempts(place.path())) {
      String when = place.commit().isEmpty() ? "" : " in commit " + place.commit();
      ledger.add(new Problem(code, place.shown(), 0, cause + when, mend));
    }
  }

  private ContentReader.Listener listener(Where where, ContentPath place) {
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
