package dev.plinth.staging.audit;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * Takes the entries of one archive, on any thread. Each is read at once, but for a {@code .utoc} or
 * a {@code .ucas}, which waits for the archive's end since its other half may come later.
 */
final class Members implements Siblings, AutoCloseable {
  private record Waiting(ContentPath place, Path copy) {}

  private final Map<String, Waiting> waiting = new ConcurrentSkipListMap<>();
  private final Inspection inspection;
  private final Copies copies;
  private final Budget budget;

  Members(Inspection inspection, Path scratch, Budget budget) {
    this.inspection = inspection;
    this.copies = new Copies(scratch);
    this.budget = budget;
  }

  void read(InputStream in, long size, ContentPath place) throws IOException {
    if (!IoStores.isPart(place)) {
      inspection.file(in, size, null, place, budget);
    } else if (waiting.putIfAbsent(place.path(), new Waiting(place, copies.of(in))) != null) {
      inspection.gap("audit-unreadable", place, "two entries have this name", "remove one");
    }
  }

  void finish() throws IOException {
    for (Waiting part : waiting.values()) {
      inspection.ioStores.read(part.place, this, budget);
    }
  }

  @Override
  public Optional<Path> find(ContentPath place) {
    return Optional.ofNullable(waiting.get(place.path())).map(Waiting::copy);
  }

  @Override
  public Object folder() {
    return copies;
  }

  @Override
  public void close() throws IOException {
    copies.close();
  }
}
