package dev.plinth.platform;

/** An arrival or a removal. A replacement is a removal and then an arrival. It pins nothing. */
public record PlatformEvent(Kind kind, PlatformName name, String version, boolean confidential) {
  /** What happened. */
  public enum Kind {
    ARRIVED,
    REMOVED
  }
}
