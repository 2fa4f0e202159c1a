package dev.plinth.staging.audit;

import dev.plinth.internal.containers.Container;
import dev.plinth.internal.containers.Leftovers;
import dev.plinth.internal.containers.Pak;
import dev.plinth.internal.containers.Refusal;
import dev.plinth.staging.audit.Finding.Where;
import dev.plinth.staging.search.ContentReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Opens Unreal's containers, or says why it cannot. Safe on any thread. */
final class Containers {
  static final String INSTEAD = "audit the files that went into it instead";

  private final Inspection inspection;
  private final Ledger ledger;
  private final Path scratch;

  Containers(Inspection inspection, Ledger ledger, Path scratch) {
    this.inspection = inspection;
    this.ledger = ledger;
    this.scratch = scratch;
  }

  /** What takes the entries of one archive. */
  Members members(Budget budget) {
    return new Members(inspection, scratch, budget);
  }

  void pak(Path file, ContentPath place, Budget budget) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      read(Pak.read(channel), channel.size(), place, List.of(place), budget);
    } catch (Refusal e) {
      unopened(file, place, String.valueOf(e.getMessage()));
    }
  }

  /** Searches a container's file as bytes, and says why that is all. */
  void unopened(Path file, ContentPath place, String cause) throws IOException {
    long size = Files.size(file);
    unread(
        place,
        isPointer(file) ? Format.LFS_POINTER.obstacle : cause + " (" + size + " bytes)",
        0,
        size);
    try (InputStream in = Files.newInputStream(file)) {
      inspection.raw(in, Where.CONTENT, place);
    }
    ledger.bytes.add(size);
    ledger.opaque.increment();
  }

  static boolean isPointer(Path file) throws IOException {
    return Files.size(file) < 1024
        && Format.of("", ByteBuffer.wrap(Files.readAllBytes(file))) == Format.LFS_POINTER;
  }

  void unread(ContentPath place, String cause, long entries, long bytes) {
    inspection.gap("audit-unreadable", place, cause, INSTEAD, entries, bytes);
  }

  /** The holders are the files of its leftovers, and the size is theirs together. */
  void read(
      Container container, long size, ContentPath place, List<ContentPath> holders, Budget budget)
      throws IOException {
    budget.allowFor(place.depth() == 0 ? size : 0);
    budget.spendEntries(container.entries().size() + container.folders().size());
    try (Members members = members(budget)) {
      new ContainerEntries(inspection, ledger, container, place)
          .read(members, size > Archives.LARGE, budget);
      members.finish();
    }
    for (int i = 0; i < holders.size(); i++) {
      leftovers(container.leftovers().get(i), holders.get(i));
    }
  }

  private void leftovers(Leftovers leftovers, ContentPath place) throws IOException {
    ContentReader.Listener listener = inspection.listener(Where.CONTENT, place);
    inspection.raw(
        leftovers.open(), (match, _, at) -> listener.mention(match, 0, leftovers.offsetOf(at)));
    long unexplained = leftovers.unexplained();
    if (unexplained > 0) {
      unread(place, unexplained + " of its bytes belong to no entry or table", 0, unexplained);
    }
  }
}
