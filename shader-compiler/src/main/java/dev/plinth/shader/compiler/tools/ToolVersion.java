package dev.plinth.shader.compiler.tools;

import org.lwjgl.Version;

/** Tells one build of the native tools from another, without loading them. */
public final class ToolVersion {
  /** LWJGL's version, which fixes those of shaderc and SPIRV-Cross. */
  public static final String TEXT =
      Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION;

  private ToolVersion() {}
}
