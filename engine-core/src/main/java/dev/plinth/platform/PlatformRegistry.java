package dev.plinth.platform;

import dev.plinth.PlinthException;
import dev.plinth.Subscription;
import dev.plinth.internal.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The platforms that are present now, built from the {@link Platform} services. Each query reads
 * one immutable snapshot, takes no lock and allocates nothing. Names ignore case; lists are sorted.
 */
@ProviderType
public interface PlatformRegistry {
  /** Every platform but the fake ones. */
  List<Platform> list();

  /** Every platform. The same list object is returned until one arrives or leaves. */
  List<Platform> all();

  /** The platform with this name or, failing that, this alias. */
  Optional<Platform> find(String nameOrAlias);

  /** The platforms of a group, such as {@code Desktop}. */
  List<Platform> inGroup(String group);

  /**
   * The platforms for which a descriptor bool is true, such as {@code bSupportsGamepad}. If a
   * descriptor takes that key from config with {@code ini:}, the first call after each change reads
   * the config, on the caller's thread.
   *
   * @throws PlinthException if that config cannot be read or watched
   */
  List<Platform> withCapability(String key);

  /**
   * The platform that hosts when none is named: a public one with HAL parts whose filter matches
   * this machine or, failing that, one that runs anywhere.
   */
  Optional<Platform> host();

  /** Calls back in order, on the engine's event thread, after the snapshot shows each change. */
  Subscription listen(Consumer<PlatformEvent> listener);

  /**
   * The platform that a user named.
   *
   * @throws PlinthException if it is absent; the nearest public name is suggested
   */
  default Platform require(String nameOrAlias) {
    Optional<Platform> found = find(nameOrAlias);
    if (found.isPresent()) {
      return found.get();
    }
    List<String> known =
        list().stream().filter(p -> !p.isConfidential()).map(p -> p.name().toString()).toList();
    throw new PlinthException(
        "platform-absent",
        "no active platform is called " + nameOrAlias,
        Spelling.mend(nameOrAlias, known, "see 'plinth platform list'"));
  }
}
