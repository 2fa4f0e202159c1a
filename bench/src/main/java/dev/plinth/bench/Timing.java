package dev.plinth.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Times rivals in turns, so that a change in the machine's load hits them alike. */
public final class Timing {
  private static final AtomicLong SINK = new AtomicLong();

  private Timing() {}

  /** Work to time. */
  public interface Work {
    void run() throws Exception;
  }

  /** The median milliseconds of each work, after some rounds that are not counted. */
  public static double[] millis(int warmUps, int rounds, Work... rivals) throws Exception {
    double[][] samples = new double[rivals.length][rounds];
    for (int round = -warmUps; round < rounds; round++) {
      for (int i = 0; i < rivals.length; i++) {
        long start = System.nanoTime();
        rivals[i].run();
        samples[i][Math.max(round, 0)] = (System.nanoTime() - start) / 1e6;
      }
    }
    return Arrays.stream(samples).mapToDouble(Timing::median).toArray();
  }

  /**
   * The median nanoseconds of one operation. Each rival runs its own loop of so many operations, so
   * that the JIT compiler treats it alone, and returns something that depends on all of them.
   */
  public static double[] nanosEach(long operations, LongSupplier... loops) throws Exception {
    Work[] rivals =
        Arrays.stream(loops)
            .<Work>map(loop -> () -> SINK.addAndGet(loop.getAsLong()))
            .toArray(Work[]::new);
    return Arrays.stream(millis(10, 21, rivals)).map(millis -> millis * 1e6 / operations).toArray();
  }

  /** The bytes that this thread allocates during the work. */
  public static long allocated(Work work) throws Exception {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  public static double median(double[] samples) {
    return percentile(samples, 50);
  }

  public static double percentile(double[] samples, double percent) {
    double[] sorted = samples.clone();
    Arrays.sort(sorted);
    return sorted[Math.min(sorted.length - 1, (int) (sorted.length * percent / 100))];
  }
}
