package dev.plinth.testing;

import static dev.plinth.testing.Eventually.eventually;

/** A private X server in memory, which opens no network port. Closing it ends it. */
public final class Xvfb implements AutoCloseable {
  private final Running server;

  /** Starts the program with a screen such as {@code 1920x1080x24}. */
  public Xvfb(Object program, String screen) throws Exception {
    server =
        Launcher.of(program)
            .start("-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, screen);
    eventually("Xvfb starts", () -> server.out().endsWith("\n") || !server.process().isAlive());
    if (!server.process().isAlive()) {
      throw new IllegalStateException("Xvfb ended: " + server.err());
    }
  }

  /** The launcher, set to use this display and no other. */
  public Launcher shows(Launcher launcher) {
    return launcher.env("DISPLAY", ":" + server.out().strip()).env("SDL_VIDEO_DRIVER", "x11");
  }

  @Override
  public void close() {
    // Asked and not killed, so that it removes its socket.
    server.process().destroy();
    server.process().onExit().join();
  }
}
