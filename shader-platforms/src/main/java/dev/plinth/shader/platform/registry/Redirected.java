package dev.plinth.shader.platform.registry;

import dev.plinth.platform.Platform;
import dev.plinth.platform.Section;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.function.Supplier;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceFactory;
import org.osgi.framework.ServiceRegistration;

/** The service of a section with redirects, which reads config only when somebody gets it. */
record Redirected(Supplier<DeclaredShaderPlatforms> catalogue, Platform platform, Section section)
    implements ServiceFactory<ShaderPlatform> {
  @Override
  public ShaderPlatform getService(Bundle user, ServiceRegistration<ShaderPlatform> registration) {
    int position = platform.info().sections().indexOf(section);
    return new ShaderPlatform(
        platform.name(), catalogue.get().descriptorOf(platform).sections().get(position));
  }

  @Override
  public void ungetService(
      Bundle user, ServiceRegistration<ShaderPlatform> registration, ShaderPlatform service) {
    // It is a plain value.
  }
}
