package dev.plinth.shader.platform;

import dev.plinth.platform.PlatformName;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The shader platforms that are present now. It is a service, and safe on any thread. */
@ProviderType
public interface ShaderPlatforms {
  /** All of them, by the name of their platform and then in the order of its descriptor. */
  List<ShaderPlatform> list();

  /** Those of one platform; none if it is absent. */
  default List<ShaderPlatform> of(PlatformName platform) {
    return list().stream().filter(shader -> shader.platform().equals(platform)).toList();
  }

  /** The first with this name, in any letter case. */
  default Optional<ShaderPlatform> find(String name) {
    return list().stream().filter(shader -> shader.name().equalsIgnoreCase(name)).findFirst();
  }
}
