package dev.plinth.staging;

import dev.plinth.command.Invocation;
import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A bar on standard error, drawn only while a person watches and wiped when it is closed. Steps may
 * come from any thread. It shows counts and never a file's name, which could be a secret.
 */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 72;

  private final PrintWriter err;
  private final @Nullable ProgressBar bar;

  /** Starts a bar for a task of this many steps. */
  public Progress(Invocation invocation, String task, long steps) {
    PrintWriter console = invocation.err();
    err = console;
    bar =
        !invocation.terminal()
            ? null
            : new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(100)
                .setConsumer(new DelegatingProgressBarConsumer(line -> draw(console, line), WIDTH))
                .build();
  }

  /** Counts one step as done. */
  public void step() {
    if (bar != null) {
      bar.step();
    }
  }

  /** Adds steps that were not known at the start. */
  public synchronized void grow(long steps) {
    if (bar != null) {
      bar.maxHint(bar.getMax() + steps);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      draw(err, " ".repeat(WIDTH));
    }
  }

  private static void draw(PrintWriter console, String line) {
    console.print(line + "\r");
    console.flush();
  }
}
