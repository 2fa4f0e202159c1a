package dev.plinth.staging.audit;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;

/** What one archive, with all that is nested in it, may still unpack. Safe on any thread. */
final class Budget {
  /** Ends the reading of the outermost archive. */
  static final class Exceeded extends IOException {
    private static final long serialVersionUID = 1L;

    Exceeded(String limit) {
      super("it is past the limit of " + limit);
    }
  }

  private static final int DEEPEST = 8;

  private final AtomicLong bytes = new AtomicLong(4L << 30);
  private final AtomicLong entries = new AtomicLong(200_000);

  /**
   * Makes room for a container that lies in no archive. A game's are far larger than any zip that
   * is passed around, and none but a bomb unpacks to many times its size.
   */
  void allowFor(long containerSize) {
    bytes.addAndGet(8 * containerSize);
    entries.addAndGet(containerSize >> 13);
  }

  void enter(ContentPath content) throws Exceeded {
    if (content.depth() > DEEPEST) {
      throw new Exceeded(DEEPEST + " archives inside one another");
    }
  }

  void spendEntries(int count) throws Exceeded {
    if (entries.addAndGet(-count) < 0) {
      throw new Exceeded("200,000 entries");
    }
  }

  void spendBytes(long count) throws Exceeded {
    expect(count);
    bytes.addAndGet(-count);
  }

  /** Refuses a declared size before any of it is unpacked. */
  void expect(long count) throws Exceeded {
    if (count < 0 || count > bytes.get()) {
      throw new Exceeded("4 GiB unpacked");
    }
  }
}
