package dev.plinth.shader.platform;

/** The answer to a capability that has three values. */
public enum Support {
  Unsupported,
  /** Some devices have it, so the program must ask at run time. */
  RuntimeDependent,
  RuntimeGuaranteed
}
