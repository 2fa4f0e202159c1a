package dev.plinth.staging.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.LongAdder;

/**
 * Takes findings from many threads. What it keeps is bounded, and does not depend on the order in
 * which they arrive.
 */
public final class Ledger {
  /** How many findings are listed. */
  public static final int MOST = 20_000;

  /** An identifier counts once on a line, and such a line once in all the history of a file. */
  private record Key(boolean past, String file, Finding.Where where, long line, String what) {}

  private record Kept(Finding finding, int age) {}

  final LongAdder files = new LongAdder();
  final LongAdder bytes = new LongAdder();
  final LongAdder opaque = new LongAdder();
  final LongAdder commits = new LongAdder();

  private final TreeMap<Key, Kept> kept =
      new TreeMap<>(
          Comparator.comparing(Key::past)
              .thenComparing(Key::file)
              .thenComparing(Key::where)
              .thenComparingLong(Key::line)
              .thenComparing(Key::what));
  private final TreeSet<Gap> gaps = new TreeSet<>(Comparator.comparing(Gap::toString));
  private final List<ListedEntry> listing = new ArrayList<>();
  private volatile boolean lists;
  private boolean truncated;

  synchronized void add(Finding found, int age) {
    boolean past = !found.commit().isEmpty();
    String what =
        (found.where() == Finding.Where.MESSAGE ? found.commit() : "")
            + found.identifier()
            + " "
            + found.text();
    kept.merge(
        new Key(past, found.file(), found.where(), past ? 0 : found.line(), what),
        new Kept(found, age),
        (first, second) -> second.age() < first.age() ? second : first);
    if (kept.size() > MOST) {
      kept.pollLastEntry();
      truncated = true;
    }
  }

  synchronized void add(Gap gap) {
    if (gaps.add(gap) && gaps.size() > MOST) {
      gaps.pollLast();
    }
  }

  void keepListing() {
    lists = true;
  }

  boolean lists() {
    return lists;
  }

  synchronized void add(ListedEntry entry) {
    listing.add(entry);
  }

  /** Strikes out each finding once for every time that another ledger has it, on any line. */
  synchronized void strike(Ledger other) {
    Map<Key, Integer> old = new HashMap<>();
    other.kept.values().forEach(entry -> old.merge(anyLine(entry.finding), 1, Integer::sum));
    kept.values().removeIf(entry -> old.merge(anyLine(entry.finding), -1, Integer::sum) >= 0);
  }

  synchronized Report report() {
    List<Finding> findings = kept.values().stream().map(Kept::finding).toList();
    return new Report(
        findings,
        List.copyOf(gaps),
        listing.stream()
            .sorted(Comparator.comparing(ListedEntry::commit).thenComparing(ListedEntry::file))
            .toList(),
        truncated,
        files.sum(),
        bytes.sum(),
        commits.sum(),
        opaque.sum(),
        0);
  }

  private static Key anyLine(Finding found) {
    return new Key(false, found.file(), found.where(), 0, found.identifier() + " " + found.text());
  }
}
