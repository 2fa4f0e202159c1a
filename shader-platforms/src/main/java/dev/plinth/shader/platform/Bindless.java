package dev.plinth.shader.platform;

/** Which shaders may index resources without binding them. */
public enum Bindless {
  Unsupported,
  RayTracingOnly,
  AllShaderTypes
}
