package dev.plinth.config;

import dev.plinth.ini.IniValues;
import java.util.Optional;

/** The tables of layers, each named for the Unreal version that has it. */
public enum LayerVersion {
  UE_4_23("4.23"),
  UE_4_27("4.27"),
  UE_5("5.x");

  private final String label;

  LayerVersion(String label) {
    this.label = label;
  }

  /** The table nearest to a version such as {@code 4.25}, {@code 5} or {@code 5.3.2}. */
  public static Optional<LayerVersion> nearest(String version) {
    long major = IniValues.toLong(version);
    boolean numbered = version.length() == 1 || version.indexOf('.') == 1;
    if (!numbered || major < 4) {
      return Optional.empty();
    }
    long minor = IniValues.toLong(version.substring(version.indexOf('.') + 1));
    return Optional.of(major > 4 ? UE_5 : minor <= 25 ? UE_4_23 : UE_4_27);
  }

  @Override
  public String toString() {
    return label;
  }
}
