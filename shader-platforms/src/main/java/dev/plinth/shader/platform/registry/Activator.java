package dev.plinth.shader.platform.registry;

import dev.plinth.Engine;
import dev.plinth.platform.Platform;
import dev.plinth.platform.Section;
import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.shader.platform.ShaderPlatforms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
  private @Nullable ServiceTracker<Platform, List<ServiceRegistration<?>>> tracker;

  @Override
  public void start(BundleContext context) {
    tracker =
        new ServiceTracker<>(context, Platform.class, null) {
          @Override
          public @Nullable List<ServiceRegistration<?>> addingService(
              ServiceReference<Platform> reference) {
            Platform platform = context.getService(reference);
            Bundle bundle = reference.getBundle();
            return platform == null || bundle == null ? null : register(context, platform, bundle);
          }

          @Override
          public void removedService(
              ServiceReference<Platform> reference, List<ServiceRegistration<?>> given) {
            unregister(given);
          }
        };
    tracker.open(true);
    context.registerService(ShaderPlatforms.class, () -> catalogue(context).list(), null);
  }

  @Override
  public void stop(BundleContext context) {
    if (tracker != null) {
      tracker.close();
    }
  }

  private static List<ServiceRegistration<?>> register(
      BundleContext context, Platform platform, Bundle bundle) {
    List<ServiceRegistration<?>> registrations = new ArrayList<>();
    BundleContext owner = bundle.getBundleContext();
    for (Section section : platform.info().sections(DeclaredShaderPlatforms.KIND)) {
      if (!section.name().isEmpty() && owner != null) {
        Object service =
            DeclaredShaderPlatforms.hasRedirect(section)
                ? new Redirected(() -> catalogue(context), platform, section)
                : new ShaderPlatform(platform.name(), section);
        Map<String, String> properties =
            Map.of("name", section.name(), "plinth.platform", platform.name().toString());
        try {
          registrations.add(
              owner.registerService(
                  ShaderPlatform.class.getName(), service, FrameworkUtil.asDictionary(properties)));
        } catch (IllegalStateException stopped) {
          break;
        }
      }
    }
    return registrations;
  }

  private static void unregister(List<ServiceRegistration<?>> registrations) {
    for (ServiceRegistration<?> registration : registrations) {
      try {
        registration.unregister();
      } catch (IllegalStateException stopped) {
        // The framework unregistered it when the bundle stopped.
      }
    }
  }

  private static DeclaredShaderPlatforms catalogue(BundleContext context) {
    return new DeclaredShaderPlatforms(
        context.getService(context.getServiceReference(Engine.class)));
  }
}
