package dev.plinth.core.hal;

import dev.plinth.hal.PartName;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.osgi.framework.Bundle;

/** Finds HAL classes by the naming rule, from the entries of bundles and without loading any. */
public final class PartIndex {
  private PartIndex() {}

  /** A platform that gives parts, with its bundle and those inside its folder. */
  public record Provider(PlatformInfo info, List<Bundle> bundles) {}

  record Located(PlatformName provider, Bundle bundle, String className) {}

  /** The parts by name. The first provider that has a part gives it. */
  static SortedMap<String, Located> of(List<Provider> providers) {
    SortedMap<String, Located> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Provider provider : providers) {
      for (Bundle bundle : provider.bundles) {
        Enumeration<URL> entries = bundle.findEntries("/", "*.class", true);
        for (URL entry : entries == null ? List.<URL>of() : Collections.list(entries)) {
          PartName.of(provider.info.name(), entry.getPath().substring(1))
              .ifPresent(
                  found ->
                      parts.putIfAbsent(
                          found.part(),
                          new Located(provider.info.name(), bundle, found.className())));
        }
      }
    }
    return parts;
  }
}
