package dev.plinth.shader.compiler.source;

import dev.plinth.shader.platform.ShaderPlatform;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The defines by which a shader asks what its platform can do. */
public final class CapabilityDefines {
  private static final Pattern KEY = Pattern.compile("\\w+");
  private static final Pattern GAP =
      Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})");

  private CapabilityDefines() {}

  /**
   * One for each key that is a bool, a number or a level of support. Text gives none, since it
   * could name the platform.
   */
  public static SortedMap<String, String> of(ShaderPlatform platform) {
    SortedMap<String, String> defines = new TreeMap<>();
    for (String key : platform.keys()) {
      if (KEY.matcher(key).matches()) {
        platform.rank(key).ifPresent(rank -> defines.putIfAbsent(nameOf(key), Long.toString(rank)));
      }
    }
    return defines;
  }

  /** {@code bSupportsGPUScene} gives {@code CAP_SUPPORTS_GPU_SCENE}. */
  public static String nameOf(String key) {
    boolean prefixed =
        key.length() > 1 && key.charAt(0) == 'b' && Character.isUpperCase(key.charAt(1));
    return "CAP_"
        + GAP.matcher(key.substring(prefixed ? 1 : 0)).replaceAll("_").toUpperCase(Locale.ROOT);
  }
}
