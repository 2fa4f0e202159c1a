package dev.plinth.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class GameThreadQueueTest {
  @Test
  void workRunsOnTheGameThread() throws Exception {
    try (GameThreadQueue queue = new GameThreadQueue(60)) {
      FutureTask<Thread> asked = new FutureTask<>(() -> queue.ask(Thread::currentThread));
      new Thread(asked).start();
      while (!asked.isDone()) {
        queue.await();
        queue.serve();
      }
      assertThat(asked.get()).isSameAs(Thread.currentThread());
    }
  }

  @Test
  void workThatTimesOutNeverRuns() {
    AtomicBoolean ran = new AtomicBoolean();
    try (GameThreadQueue queue = new GameThreadQueue(0)) {
      assertThatThrownBy(() -> queue.ask(() -> ran.getAndSet(true)))
          .hasMessageContaining("[game-stuck]");
      queue.serve();
    }
    assertThat(ran).isFalse();
  }

  @Test
  void aClosedQueueRefusesAtOnce() {
    GameThreadQueue queue = new GameThreadQueue(60);
    queue.close();
    assertThatThrownBy(() -> queue.ask(() -> 1)).hasMessageContaining("[game-not-running]");
  }
}
