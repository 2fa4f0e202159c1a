package dev.plinth.core.registry;

import dev.plinth.Extension;
import dev.plinth.core.services.Extensions;
import dev.plinth.internal.registry.DescriptorRedirects;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.Section;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The capabilities that some descriptor takes from config, kept until a platform or config changes.
 */
final class RedirectedCapabilities {
  private final Extensions extensions;
  private final Map<String, Answer> answers = new ConcurrentHashMap<>();

  private record Answer(
      Snapshot from, DescriptorRedirects source, long changes, List<Platform> platforms) {}

  RedirectedCapabilities(Extensions extensions) {
    this.extensions = extensions;
  }

  /** The key must be spelt as the snapshot spells it. Without config, its default holds. */
  @SuppressWarnings("ReferenceEquality")
  List<Platform> of(Snapshot snapshot, String key) {
    Answer known = answers.get(key);
    if (known != null && known.from == snapshot && known.changes == known.source.changes()) {
      return known.platforms;
    }
    List<Extension<DescriptorRedirects>> sources = extensions.list(DescriptorRedirects.class);
    if (sources.isEmpty()) {
      return snapshot.byCapability.getOrDefault(key, List.of());
    }
    DescriptorRedirects source = sources.getFirst().get();
    // Read first, so that a change during the work is seen by the next caller.
    long changes = source.changes();
    List<Platform> platforms =
        snapshot.listed.stream().filter(platform -> has(platform.info(), key, source)).toList();
    answers.put(key, new Answer(snapshot, source, changes, platforms));
    return platforms;
  }

  /** Lets go of the platforms that have left. */
  void forget() {
    answers.clear();
  }

  /** Only this key is followed, so config that another key points to is not read. */
  private static boolean has(PlatformInfo info, String key, DescriptorRedirects source) {
    Section own = new Section(info.main().kind(), "", Map.of(key, info.main().list(key)));
    return new PlatformInfo(info.name(), source.resolve(own), List.of()).has(key);
  }
}
