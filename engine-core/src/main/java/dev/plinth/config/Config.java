package dev.plinth.config;

import dev.plinth.Subscription;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.util.List;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** The config of one engine: a declared service, safe on any thread. */
@ProviderType
public interface Config {
  /**
   * The merged layers as they are now. Until {@link #follow}, each call reads the files, so keep
   * the view. Afterwards it is a look-up, which gives the same object until something changes.
   *
   * @throws dev.plinth.PlinthException if the platform is known nowhere, or a file cannot be read
   */
  ConfigView view(ConfigQuery query);

  /** The view of a type, such as {@code Engine} or {@code Game}, for a platform. */
  default ConfigView view(String type, PlatformName platform) {
    return view(ConfigQuery.of(type, platform));
  }

  /**
   * Starts to {@link #follow}, and calls back after a saved file or a platform's arrival or removal
   * changed some value. The platform need not be present. Calls come in order, on one thread of the
   * service. While a file is unreadable, the last good view stays.
   */
  Subscription listen(ConfigQuery query, Consumer<ConfigChange> listener);

  /** From now on, keeps views and watches their folders. A query never calls this. */
  void follow();

  /** The platforms that are present or that the tree knows as a folder, sorted. */
  List<PlatformName> platforms();

  /** The types that some file is named for, sorted. */
  List<String> types();

  /**
   * A descriptor with each {@code ini:Type:Platform:Section:Key} redirect replaced by the value
   * that it points to. One that points nowhere becomes empty, so the key's default holds.
   */
  PlatformInfo resolve(PlatformInfo descriptor);
}
