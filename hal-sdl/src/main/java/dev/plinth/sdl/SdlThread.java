package dev.plinth.sdl;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that makes, pumps and destroys SDL's windows. Some systems tie a window to the
 * thread that made it, while a removal closes it from another. An executor would allocate for each
 * call, and these come several times a frame.
 */
final class SdlThread {
  private final Thread worker;
  private volatile @Nullable Runnable task;
  private volatile boolean ended;
  private @Nullable Thread caller;
  private @Nullable Throwable failure;

  SdlThread() {
    worker =
        Thread.ofPlatform()
            .name("plinth-sdl")
            .daemon()
            .inheritInheritableThreadLocals(false)
            .unstarted(this::serve);
    // The inherited loader could be a platform's, which this thread would then pin.
    worker.setContextClassLoader(SdlThread.class.getClassLoader());
    worker.start();
  }

  /** Runs the work there and waits for it, through interrupts. Callers take turns. */
  void call(Runnable work) {
    caller = Thread.currentThread();
    task = work;
    LockSupport.unpark(worker);
    while (task != null) {
      LockSupport.park(this);
    }
    Throwable thrown = failure;
    failure = null;
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  void end() {
    ended = true;
    LockSupport.unpark(worker);
  }

  private void serve() {
    while (!ended) {
      Runnable work = task;
      if (work == null) {
        LockSupport.park(this);
        continue;
      }
      try {
        work.run();
      } catch (RuntimeException | Error e) {
        failure = e;
      }
      Thread waiting = caller;
      task = null;
      LockSupport.unpark(waiting);
    }
  }
}
