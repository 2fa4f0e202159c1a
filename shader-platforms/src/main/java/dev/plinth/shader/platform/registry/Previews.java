package dev.plinth.shader.platform.registry;

import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.Section;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gives each {@code [PreviewShaderPlatform]} the keys of its parent, under its own. */
final class Previews {
  private Previews() {}

  /**
   * The previews of a descriptor, in its order. One whose parent is absent is left out.
   *
   * @param parents where a parent is looked for after the earlier previews, nearest first
   */
  static List<ShaderPlatform> of(PlatformInfo descriptor, List<ShaderPlatform> parents) {
    List<ShaderPlatform> previews = new ArrayList<>();
    for (Section section : descriptor.sections("PreviewShaderPlatform")) {
      String wanted = section.text("ParentShaderPlatform").orElse("");
      Stream.concat(previews.stream(), parents.stream())
          .filter(parent -> !section.name().isEmpty() && parent.name().equalsIgnoreCase(wanted))
          .findFirst()
          .ifPresent(
              parent ->
                  previews.add(
                      new ShaderPlatform(descriptor.name(), over(parent.section(), section))));
    }
    return previews;
  }

  private static Section over(Section parent, Section child) {
    Map<String, List<String>> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    entries.putAll(parent.entries());
    for (String key : child.entries().keySet()) {
      if (child.text(key).isPresent()) {
        entries.put(key, child.list(key));
      }
    }
    return new Section(child.kind(), child.name(), entries);
  }
}
