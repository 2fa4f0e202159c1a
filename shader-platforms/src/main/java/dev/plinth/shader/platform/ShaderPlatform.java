package dev.plinth.shader.platform;

import dev.plinth.ini.IniValues;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.util.Optional;

/**
 * One {@code [ShaderPlatform NAME]} section, registered as a service of its platform's bundle. It
 * is immutable and may be kept after that platform has left. Keys ignore letter case.
 */
public record ShaderPlatform(PlatformName platform, Section section) {
  /** The name, such as {@code VULKAN_SM5}. Several platforms may each have one of a name. */
  public String name() {
    return section.name();
  }

  /** The value of any key, or its default if it is a {@link Capability}. */
  public Optional<String> text(String key) {
    return section
        .text(key)
        .filter(value -> !Section.isRedirect(value))
        .or(() -> Capability.of(key).map(Capability::fallback).filter(value -> !value.isEmpty()));
  }

  /** A key as a bool. One with three values is true unless it is {@link Support#Unsupported}. */
  public boolean supports(String key) {
    return support(key) != Support.Unsupported;
  }

  /** A key with three values. A plain true counts as guaranteed. */
  public Support support(String key) {
    String value = text(key).orElse("");
    for (Support support : Support.values()) {
      if (support.name().equalsIgnoreCase(value)) {
        return support;
      }
    }
    return IniValues.toBool(value) ? Support.RuntimeGuaranteed : Support.Unsupported;
  }

  /** A key as an integer; 0 if it has neither a value nor a default. */
  public long number(String key) {
    return IniValues.toLong(text(key).orElse(""));
  }
}
