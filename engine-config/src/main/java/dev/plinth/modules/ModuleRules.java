package dev.plinth.modules;

import dev.plinth.PlinthException;
import dev.plinth.platform.PlatformName;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The project's module, plugin and target rules: a declared service, safe on any thread. Each call
 * reads the rules afresh, and runs none of the project's code.
 */
@ProviderType
public interface ModuleRules {
  /** The config type that holds the rules, as in {@code DefaultModules.ini}. */
  String TYPE = "Modules";

  /**
   * What a platform gets.
   *
   * @param target without one, the first target of the type Game
   * @param binaries the built bundles to judge
   * @throws PlinthException if a rule is malformed, or the platform or the target is known nowhere
   */
  ModulePlan plan(PlatformName platform, Optional<String> target, List<ModuleBinary> binaries);

  /** The bundles in the project's {@code Binaries/}. */
  List<ModuleBinary> binaries();

  /** What a platform gets of the default target, with no bundle judged. */
  default ModulePlan plan(PlatformName platform) {
    return plan(platform, Optional.empty(), List.of());
  }
}
