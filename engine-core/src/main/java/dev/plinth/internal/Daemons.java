package dev.plinth.internal;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Long-lived threads, which inherit nothing from the bundle whose call happened to start them. */
public final class Daemons {
  private Daemons() {}

  /** A thread that has not been started. */
  public static Thread thread(String name, Runnable work) {
    Thread thread =
        Thread.ofPlatform()
            .name(name)
            .daemon()
            .inheritInheritableThreadLocals(false)
            .unstarted(work);
    thread.setContextClassLoader(Daemons.class.getClassLoader());
    return thread;
  }

  /**
   * Runs tasks in order on one thread, which starts with the first. Once shut down it drops them.
   */
  public static ExecutorService queue(String name) {
    return new ThreadPoolExecutor(
        1,
        1,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        work -> thread(name, work),
        new ThreadPoolExecutor.DiscardPolicy());
  }
}
