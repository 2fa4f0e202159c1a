package dev.plinth.hal;

import java.util.Optional;

/** The running process. Safe on any thread. */
public interface PlatformProcess {
  /** The identifier that the platform gives this process; positive. */
  long id();

  /** The identifier of the calling thread, which differs from that of any other live thread. */
  long threadId();

  /** An environment variable. */
  Optional<String> environment(String name);
}
