package dev.plinth.launcher.trust;

import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.hooks.service.FindHook;
import org.osgi.framework.hooks.weaving.WeavingException;
import org.osgi.framework.hooks.weaving.WeavingHook;
import org.osgi.framework.hooks.weaving.WovenClass;

/**
 * Keeps a project's code from running while the project is only queried. Its bundles are installed,
 * so their states and their config are known, but their declared services cannot be found. Should
 * anything still reach for one of their classes, the framework refuses to define it.
 */
public final class ProjectCode implements FindHook, WeavingHook {
  private volatile Set<Bundle> held = Set.of();
  private @Nullable ServiceRegistration<?> hooks;

  /** Holds back these bundles, and no others. For one thread at a time. */
  public void hold(Set<Bundle> bundles, BundleContext context) {
    held = Set.copyOf(bundles);
    if (hooks == null && !bundles.isEmpty()) {
      String[] types = {FindHook.class.getName(), WeavingHook.class.getName()};
      hooks = context.registerService(types, this, null);
    } else if (hooks != null && bundles.isEmpty()) {
      hooks.unregister();
      hooks = null;
    }
  }

  public boolean holdsAny() {
    return !held.isEmpty();
  }

  @Override
  public void find(
      BundleContext context,
      String name,
      String filter,
      boolean allServices,
      Collection<ServiceReference<?>> references) {
    references.removeIf(
        service ->
            service.getProperty("serviceloader.mediator") != null
                && held.stream().anyMatch(bundle -> bundle.equals(service.getBundle())));
  }

  @Override
  public void weave(WovenClass type) {
    if (held.contains(type.getBundleWiring().getBundle())) {
      throw new WeavingException("a query runs none of the project's code");
    }
  }
}
