package dev.plinth.shader.compiler;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Where in the pipeline a shader runs. Each is spelt as the extension of its sources. */
public enum ShaderStage {
  VERT,
  FRAG,
  COMP;

  /** The stage of this spelling, in any letter case. */
  public static Optional<ShaderStage> of(String word) {
    return Stream.of(values()).filter(stage -> stage.name().equalsIgnoreCase(word)).findFirst();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
