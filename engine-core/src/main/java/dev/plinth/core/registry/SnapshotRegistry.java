package dev.plinth.core.registry;

import dev.plinth.Subscription;
import dev.plinth.core.events.EventThread;
import dev.plinth.core.events.Listeners;
import dev.plinth.core.services.Extensions;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformEvent;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.PlatformRegistry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** The registry. Only the extender's thread calls {@link #rebuild}. */
public final class SnapshotRegistry implements PlatformRegistry {
  private final BundleContext context;
  private final Listeners<PlatformEvent> listeners;
  private final RedirectedCapabilities redirected;
  private Map<ServiceReference<?>, Snapshot.Entry> services = Map.of();
  private volatile Snapshot snapshot = new Snapshot(List.of());
  private volatile @Nullable Choice choice;

  /** Choosing lists the entries of bundles, so it waits until somebody asks. */
  private record Choice(Snapshot from, Optional<Platform> host) {}

  public SnapshotRegistry(BundleContext context, EventThread events, Extensions extensions) {
    this.redirected = new RedirectedCapabilities(extensions);
    this.context = context;
    this.listeners = new Listeners<>(events);
  }

  /** Swaps in a snapshot of the {@link Platform} services, if they have changed. */
  public void rebuild() {
    Map<ServiceReference<?>, Snapshot.Entry> now = new HashMap<>();
    for (ServiceReference<?> reference : Extensions.references(context, Platform.class)) {
      Snapshot.Entry known = services.get(reference);
      if (known != null) {
        now.put(reference, known);
      } else if (context.getService(reference) instanceof Platform platform) {
        now.put(reference, Snapshot.Entry.of(platform));
      }
    }
    if (now.keySet().equals(services.keySet())) {
      return;
    }
    services = now;
    Map<PlatformName, Snapshot.Entry> byName = new TreeMap<>();
    for (Snapshot.Entry entry : now.values()) {
      byName.put(entry.platform().name(), entry);
    }
    Snapshot before = snapshot;
    snapshot = new Snapshot(byName.values());
    redirected.forget();
    if (!listeners.isEmpty()) {
      tell(PlatformEvent.Kind.REMOVED, before.all, snapshot.all);
      tell(PlatformEvent.Kind.ARRIVED, snapshot.all, before.all);
    }
  }

  private void tell(PlatformEvent.Kind kind, List<Platform> these, List<Platform> except) {
    Set<Platform> unchanged = new HashSet<>(except);
    for (Platform platform : these) {
      if (!unchanged.contains(platform)) {
        listeners.tell(
            new PlatformEvent(
                kind, platform.name(), platform.version(), platform.isConfidential()));
      }
    }
  }

  @Override
  public List<Platform> list() {
    return snapshot.listed;
  }

  @Override
  public List<Platform> all() {
    return snapshot.all;
  }

  @Override
  public Optional<Platform> find(String nameOrAlias) {
    return snapshot.byName.getOrDefault(nameOrAlias, Optional.empty());
  }

  @Override
  public List<Platform> inGroup(String group) {
    return snapshot.byGroup.getOrDefault(group, List.of());
  }

  @Override
  public List<Platform> withCapability(String key) {
    Snapshot current = snapshot;
    String spelt = current.redirected.get(key);
    return spelt == null
        ? current.byCapability.getOrDefault(key, List.of())
        : redirected.of(current, spelt);
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public Optional<Platform> host() {
    Snapshot current = snapshot;
    Choice known = choice;
    if (known == null || known.from != current) {
      known = new Choice(current, HostChoice.among(current.listed));
      choice = known;
    }
    return known.host;
  }

  @Override
  public Subscription listen(Consumer<PlatformEvent> listener) {
    return listeners.add(listener);
  }
}
