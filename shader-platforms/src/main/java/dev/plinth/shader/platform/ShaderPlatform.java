package dev.plinth.shader.platform;

import dev.plinth.ini.IniValues;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * One {@code [ShaderPlatform NAME]} section, registered as a service of its platform's bundle. It
 * is immutable and may be kept after that platform has left. Keys ignore letter case.
 */
public record ShaderPlatform(PlatformName platform, Section section) {
  private static final String BINDLESS = "BindlessSupport";
  private static final String BINDLESS_FLAG = "bSupportsBindless";

  /** The name, such as {@code VULKAN_SM5}. Several platforms may each have one of a name. */
  public String name() {
    return section.name();
  }

  /** Whether it is a {@code [PreviewShaderPlatform]}, which tools use and no game ships. */
  public boolean isPreview() {
    return section.kind().equalsIgnoreCase("PreviewShaderPlatform");
  }

  /** Every known key, and then the others that it sets. */
  public List<String> keys() {
    return Stream.concat(
            Capability.known().stream().map(Capability::key),
            section.entries().keySet().stream().filter(key -> Capability.of(key).isEmpty()))
        .toList();
  }

  /** The value of any key, or its default if it is a {@link Capability}. */
  public Optional<String> text(String key) {
    return own(key)
        .or(() -> otherSpelling(key))
        .or(() -> Capability.of(key).map(Capability::fallback).filter(value -> !value.isEmpty()));
  }

  /** A key as a bool. One with three values is true unless it is {@link Support#Unsupported}. */
  public boolean supports(String key) {
    return rank(key).orElse(0) != 0;
  }

  /** A key with three values. A plain true counts as guaranteed. */
  public Support support(String key) {
    if (text(key).filter(Support.RuntimeDependent.name()::equalsIgnoreCase).isPresent()) {
      return Support.RuntimeDependent;
    }
    return supports(key) ? Support.RuntimeGuaranteed : Support.Unsupported;
  }

  /** What {@code BindlessSupport} or, without it, {@code bSupportsBindless} says. */
  public Bindless bindless() {
    return List.of(Bindless.values()).get((int) rank(BINDLESS).orElse(0));
  }

  /** A key as an integer; 0 if it has neither a value nor a default. */
  public long number(String key) {
    return IniValues.toLong(text(key).orElse(""));
  }

  /**
   * A key as a number that orders its values: 0 or 1 for a bool, 0 to 2 for three values, 3, 5 or 6
   * for a feature level, and an integer as it is. Empty for plain text.
   */
  public OptionalLong rank(String key) {
    return Ranks.of(key, text(key).orElse(""));
  }

  private Optional<String> own(String key) {
    return section.text(key).filter(value -> !Section.isRedirect(value));
  }

  /** Unreal replaced one bindless key with the other, and a shader may ask either. */
  private Optional<String> otherSpelling(String key) {
    String all = Bindless.AllShaderTypes.name();
    if (key.equalsIgnoreCase(BINDLESS)) {
      return own(BINDLESS_FLAG).filter(IniValues::toBool).map(_ -> all);
    }
    return key.equalsIgnoreCase(BINDLESS_FLAG)
        ? own(BINDLESS).filter(all::equalsIgnoreCase).map(_ -> "true")
        : Optional.empty();
  }
}
