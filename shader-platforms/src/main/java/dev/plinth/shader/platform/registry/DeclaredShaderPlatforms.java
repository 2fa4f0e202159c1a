package dev.plinth.shader.platform.registry;

import dev.plinth.Engine;
import dev.plinth.config.Config;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.shader.platform.ShaderPlatforms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Reads the registry's snapshot at each call, so a replacement never shows two versions. */
record DeclaredShaderPlatforms(Engine engine) implements ShaderPlatforms {
  static final String KIND = "ShaderPlatform";

  @Override
  public List<ShaderPlatform> list() {
    List<Platform> platforms = engine.platforms().all();
    List<ShaderPlatform> all = new ArrayList<>();
    for (Platform platform : platforms) {
      PlatformInfo descriptor = descriptorOf(platform);
      all.addAll(declaredIn(descriptor));
      if (!descriptor.sections("PreviewShaderPlatform").isEmpty()) {
        all.addAll(Previews.of(descriptor, parentsFor(platform, platforms)));
      }
    }
    return all;
  }

  /** No config is read for a descriptor whose shader platforms have no redirect. */
  PlatformInfo descriptorOf(Platform platform) {
    for (Section section : platform.info().sections()) {
      if (section.kind().toLowerCase(Locale.ROOT).endsWith("shaderplatform")
          && hasRedirect(section)) {
        return engine.service(Config.class).resolve(platform.info());
      }
    }
    return platform.info();
  }

  static boolean hasRedirect(Section section) {
    for (List<String> values : section.entries().values()) {
      if (values.size() == 1 && Section.isRedirect(values.getFirst())) {
        return true;
      }
    }
    return false;
  }

  private static List<ShaderPlatform> declaredIn(PlatformInfo descriptor) {
    return descriptor.sections(KIND).stream()
        .filter(section -> !section.name().isEmpty())
        .map(section -> new ShaderPlatform(descriptor.name(), section))
        .toList();
  }

  /** A confidential platform's keys reach only its own descendants. */
  private List<ShaderPlatform> parentsFor(Platform child, List<Platform> platforms) {
    List<PlatformName> chain = child.iniChain();
    return platforms.stream()
        .filter(other -> !other.isConfidential() || chain.contains(other.name()))
        .sorted(Comparator.comparingInt(other -> -chain.indexOf(other.name())))
        .flatMap(other -> declaredIn(descriptorOf(other)).stream())
        .toList();
  }
}
