package dev.plinth.hal;

/** Facts about the machine. Safe on any thread. */
public interface PlatformMachine {
  /** The operating system and its version, for people to read. */
  String operatingSystem();

  /** The processor's architecture, as the platform spells it. */
  String architecture();

  /** The logical processors that this process may use; at least one. */
  int cores();

  /** The machine's own name. */
  String name();
}
