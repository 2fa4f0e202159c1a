package dev.plinth.internal.containers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lists a {@code .pak} of version 5 to 12. */
public final class Pak {
  private record Listed(String name, boolean named, PakRecord record) {}

  private final Span file;
  private final PakFooter footer;
  private final Leftovers.Builder parts;
  private final Set<String> folders = new LinkedHashSet<>();
  private final List<Listed> listed = new ArrayList<>();

  private Pak(Span file) throws IOException {
    this.file = file;
    footer = PakFooter.read(file);
    parts = new Leftovers.Builder(file);
    parts.table(footer.extent());
  }

  /** Whether a file's last bytes are those of a pak. */
  public static boolean ends(ByteBuffer tail) {
    return PakFooter.ends(tail);
  }

  /**
   * Reads the index. The entries are in the order of the file.
   *
   * @throws Refusal if it is damaged or encrypted, or has another version
   */
  public static Container read(FileChannel channel) throws IOException {
    try {
      return new Pak(Span.of(channel)).index();
    } catch (Malformed e) {
      throw Refusal.damaged(String.valueOf(e.getMessage()));
    }
  }

  private Container index() throws IOException {
    Bytes in = footer.index().load();
    String mountPoint = Names.bounded(in.string());
    if (footer.version() >= 10) {
      packedIndex(in);
    } else {
      for (int left = in.count(PakRecord.LEAST); left > 0; left--) {
        listed.add(new Listed(Names.bounded(in.string()), true, PakRecord.plain(in, footer)));
      }
    }
    parts.table(footer.index().usedBy(in));
    List<Entry> entries =
        listed.stream()
            .sorted(Comparator.comparingLong(each -> each.record.offset()))
            .map(each -> each.record.entry(each.name, each.named, file, footer, parts))
            .toList();
    return new Container(
        mountPoint,
        entries,
        List.copyOf(folders),
        footer.methods().names(),
        false,
        List.of(parts.build()));
  }

  private void packedIndex(Bytes in) throws IOException {
    // The count of entries, and the seed of their paths' hashes.
    in.skip(12);
    PakTable hashes = in.bool() ? PakTable.read(in, file) : null;
    PakTable directory = in.bool() ? PakTable.read(in, file) : null;
    Map<Integer, PakRecord> records = new HashMap<>();
    Bytes packed = in.slice(in.i32());
    for (int start = packed.position(); packed.remaining() > 0; ) {
      records.put(packed.position() - start, PakRecord.packed(packed));
    }
    // An entry that does not fit the packed form is known by a number below zero.
    for (int count = in.count(PakRecord.LEAST), i = 1; i <= count; i++) {
      records.put(-i, PakRecord.plain(in, footer));
    }
    Map<Integer, PakRecord> unnamed = new TreeMap<>(records);
    Set<Listed> named = new LinkedHashSet<>();
    names(directory, false, records, unnamed, named);
    names(hashes, true, records, unnamed, named);
    listed.addAll(named);
    unnamed
        .values()
        .forEach(each -> listed.add(new Listed("(at " + each.offset() + ")", false, each)));
  }

  /** Reads a directory. The one after the hashes has the names that a running game keeps. */
  private void names(
      @Nullable PakTable table,
      boolean afterHashes,
      Map<Integer, PakRecord> records,
      Map<Integer, PakRecord> unnamed,
      Set<Listed> named)
      throws IOException {
    if (table == null) {
      return;
    }
    Bytes in = table.load();
    Names names = new Names(in.remaining());
    in.skip(afterHashes ? 12L * in.count(12) : 0);
    for (int left = in.remaining() == 0 ? 0 : in.count(8); left > 0; left--) {
      String folder = in.string();
      int files = in.count(8);
      if (files == 0 && !folder.equals("/")) {
        folders.add(Names.bounded(folder));
      }
      for (; files > 0; files--) {
        String name = in.string(footer.version() >= 12 ? UTF_8 : ISO_8859_1);
        int place = in.i32();
        unnamed.remove(place);
        String path = names.join(folder.equals("/") ? "" : folder, name);
        named.add(new Listed(path, true, records.getOrDefault(place, PakRecord.GONE)));
      }
    }
    parts.table(table.usedBy(in));
  }
}
