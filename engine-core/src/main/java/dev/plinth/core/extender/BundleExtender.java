package dev.plinth.core.extender;

import dev.plinth.Subscription;
import dev.plinth.core.events.EventThread;
import dev.plinth.core.events.Listeners;
import dev.plinth.core.log.LogBook;
import dev.plinth.core.registry.SnapshotRegistry;
import dev.plinth.core.services.DeclaredServices;
import dev.plinth.deploy.Extender;
import dev.plinth.platform.Platform;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.osgi.framework.AllServiceListener;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.framework.wiring.BundleWiring;

/**
 * The extender's one thread. The framework's events only mark it stale; each pass then looks at the
 * bundles as they are, so the order of events cannot matter.
 */
public final class BundleExtender implements Extender {
  private record Pass(Map<Long, Verdict> verdicts, List<Thread> removals) {}

  private final BundleContext context;
  private final Stays stays;
  private final Listeners<Boolean> failures;
  private final AtomicBoolean stale = new AtomicBoolean();
  private final ThreadPoolExecutor thread =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().daemon().name("Plinth extender").factory());
  private final ThreadLocal<Boolean> inPass = ThreadLocal.withInitial(() -> false);
  private Map<Long, StartedBundle> started = Map.of();
  private Advice advice = Advice.NONE;
  private boolean closed;

  public BundleExtender(
      BundleContext context,
      DeclaredServices.Mediator mediator,
      LogBook logs,
      SnapshotRegistry registry,
      EventThread events) {
    this.context = context;
    failures = new Listeners<>(events);
    stays =
        new Stays(
            context,
            mediator,
            logs,
            registry,
            () -> {
              markStale();
              failures.tell(true);
            });
  }

  public void open() throws InvalidSyntaxException {
    context.addBundleListener(
        (SynchronousBundleListener)
            event -> {
              if (event.getType() == BundleEvent.STARTED
                  || event.getType() == BundleEvent.STOPPED) {
                markStale();
              }
            });
    context.addServiceListener(
        (AllServiceListener) _ -> markStale(), "(objectClass=" + Platform.class.getName() + ")");
    markStale();
  }

  public void close() {
    run(() -> closed = true);
    thread.shutdown();
  }

  @Override
  public Map<Long, Verdict> deploy(Advice given, Runnable changes) {
    return run(
        () -> {
          advice = given;
          changes.run();
        });
  }

  @Override
  public Map<Long, Verdict> settle() {
    return run(() -> {});
  }

  @Override
  public Subscription onFailure(Runnable listener) {
    return failures.add(_ -> listener.run());
  }

  private Map<Long, Verdict> run(Runnable changes) {
    Pass pass =
        CompletableFuture.supplyAsync(() -> new Pass(pass(changes), stays.takeRemovals()), thread)
            .join();
    try {
      // Each removal ends by itself, under its deadlines. Meanwhile the extender is free.
      for (Thread removal : pass.removals) {
        removal.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return pass.verdicts;
  }

  private void markStale() {
    if (!inPass.get() && !stale.getAndSet(true) && !thread.isShutdown()) {
      thread.execute(
          () -> {
            if (stale.get()) {
              pass(() -> {});
            }
          });
    }
  }

  private Map<Long, Verdict> pass(Runnable changes) {
    inPass.set(true);
    try {
      changes.run();
      stale.set(false);
      started = closed ? Map.of() : startedNow();
      return stays.update(started, advice);
    } finally {
      inPass.remove();
    }
  }

  private Map<Long, StartedBundle> startedNow() {
    Map<Long, StartedBundle> now = new LinkedHashMap<>();
    for (Bundle bundle : context.getBundles()) {
      long id = bundle.getBundleId();
      BundleContext its = bundle.getState() == Bundle.ACTIVE ? bundle.getBundleContext() : null;
      if (its == null || id == 0 || advice.retired().contains(id)) {
        continue;
      }
      // A bundle gets a new context each time it starts.
      StartedBundle known = started.get(id);
      BundleWiring wiring = bundle.adapt(BundleWiring.class);
      if (known != null && known.context.equals(its)) {
        now.put(id, known);
      } else if (wiring != null) {
        now.put(id, new StartedBundle(bundle, its, wiring, advice.placements().containsKey(id)));
      }
    }
    return now;
  }
}
