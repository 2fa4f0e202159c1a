package dev.plinth.shader.platform.registry;

import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformRegistry;
import dev.plinth.platform.Section;
import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.shader.platform.ShaderPlatforms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.bundle.Header;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.util.tracker.ServiceTracker;

/**
 * Follows the {@link Platform} services. The tracker is called inside each registration, so a
 * platform's shader platforms are there before the registry shows the platform.
 */
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
public final class Activator implements BundleActivator {
  private record Given(
      Platform platform, List<ServiceRegistration<ShaderPlatform>> registrations) {}

  private final Map<Platform, List<ShaderPlatform>> byPlatform = new ConcurrentHashMap<>();
  private @Nullable ServiceTracker<Platform, Given> tracker;

  @Override
  public void start(BundleContext context) {
    tracker =
        new ServiceTracker<>(context, Platform.class, null) {
          @Override
          public @Nullable Given addingService(ServiceReference<Platform> reference) {
            Platform platform = context.getService(reference);
            Bundle bundle = reference.getBundle();
            return platform == null || bundle == null ? null : register(platform, bundle);
          }

          @Override
          public void removedService(ServiceReference<Platform> reference, Given given) {
            unregister(given);
          }
        };
    tracker.open(true);
    context.registerService(ShaderPlatforms.class, () -> list(context), null);
  }

  @Override
  public void stop(BundleContext context) {
    if (tracker != null) {
      tracker.close();
    }
  }

  private Given register(Platform platform, Bundle bundle) {
    List<ShaderPlatform> shaders = new ArrayList<>();
    List<ServiceRegistration<ShaderPlatform>> registrations = new ArrayList<>();
    BundleContext owner = bundle.getBundleContext();
    for (Section section : platform.info().sections("ShaderPlatform")) {
      if (!section.name().isEmpty() && owner != null) {
        ShaderPlatform shader = new ShaderPlatform(platform.name(), section);
        Map<String, String> properties =
            Map.of("name", shader.name(), "plinth.platform", platform.name().toString());
        try {
          registrations.add(
              owner.registerService(
                  ShaderPlatform.class, shader, FrameworkUtil.asDictionary(properties)));
          shaders.add(shader);
        } catch (IllegalStateException stopped) {
          break;
        }
      }
    }
    byPlatform.put(platform, shaders);
    return new Given(platform, registrations);
  }

  private void unregister(Given given) {
    byPlatform.remove(given.platform);
    for (ServiceRegistration<ShaderPlatform> registration : given.registrations) {
      try {
        registration.unregister();
      } catch (IllegalStateException stopped) {
        // The framework unregistered it when the bundle stopped.
      }
    }
  }

  /** Going by the registry's snapshot keeps two versions from showing during a replacement. */
  private List<ShaderPlatform> list(BundleContext context) {
    ServiceReference<PlatformRegistry> reference =
        context.getServiceReference(PlatformRegistry.class);
    PlatformRegistry registry = reference == null ? null : context.getService(reference);
    List<ShaderPlatform> all = new ArrayList<>();
    for (Platform platform : registry == null ? List.<Platform>of() : registry.all()) {
      all.addAll(byPlatform.getOrDefault(platform, List.of()));
    }
    return all;
  }
}
