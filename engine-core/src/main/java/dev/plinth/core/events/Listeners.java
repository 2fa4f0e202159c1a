package dev.plinth.core.events;

import dev.plinth.Subscription;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Listeners to one kind of event. A closed one hears no more, even of events already queued. */
public final class Listeners<T> {
  private final EventThread events;
  private final List<AtomicReference<@Nullable Consumer<T>>> all = new CopyOnWriteArrayList<>();

  public Listeners(EventThread events) {
    this.events = events;
  }

  public Subscription add(Consumer<T> listener) {
    AtomicReference<@Nullable Consumer<T>> slot = new AtomicReference<>(listener);
    all.add(slot);
    return () -> {
      slot.set(null);
      all.remove(slot);
    };
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  public void tell(T event) {
    for (AtomicReference<@Nullable Consumer<T>> slot : all) {
      events.post(
          () -> {
            Consumer<T> listener = slot.get();
            if (listener != null) {
              listener.accept(event);
            }
          });
    }
  }
}
