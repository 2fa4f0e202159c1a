package dev.plinth;

import dev.plinth.platform.PlatformName;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/**
 * A service that some bundle gives. This object belongs to the host and may be kept; what {@link
 * #get()} returns belongs to the bundle, and pins its class loader for as long as it is held. Two
 * extensions are equal when they stand for the same registration.
 */
@ProviderType
public interface Extension<T> {
  /** The {@code name} attribute of the declaration, or else the symbolic name of its bundle. */
  String name();

  /** Any attribute of the declaration. */
  Optional<String> attribute(String key);

  /** The platform that the service came with, if it came with one. */
  Optional<PlatformName> platform();

  /** The bundle that gives it, until it has left. */
  Optional<Bundle> bundle();

  /** False once the service has left. */
  boolean isPresent();

  /**
   * The service, made under a deadline on first use.
   *
   * @throws PlinthException if it has left, or its constructor threw or hung
   */
  T get();
}
