package dev.plinth.core.hal;

import dev.plinth.hal.PartName;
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
  public record Giver(PlatformName name, List<Bundle> bundles) {}

  record Located(PlatformName giver, Bundle bundle, String className) {}

  /** The parts by name. The first giver that has a part gives it. */
  static SortedMap<String, Located> of(List<Giver> givers) {
    SortedMap<String, Located> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Giver giver : givers) {
      for (Bundle bundle : giver.bundles) {
        Enumeration<URL> entries = bundle.findEntries("/", "*.class", true);
        for (URL entry : entries == null ? List.<URL>of() : Collections.list(entries)) {
          PartName.of(giver.name, entry.getPath().substring(1))
              .ifPresent(
                  found ->
                      parts.putIfAbsent(
                          found.part(), new Located(giver.name, bundle, found.className())));
        }
      }
    }
    return parts;
  }
}
