package dev.plinth.sdl;

import dev.plinth.hal.HalResource;
import dev.plinth.hal.InputEvents;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.sdl.SDL_Event;

/** Something that {@link Sdl#open} opened. Its abstract methods are called on SDL's thread. */
abstract class SdlDevice implements HalResource {
  private static final SDL_Event EVENT = SDL_Event.create();
  private static final List<SdlDevice> LISTENERS = new ArrayList<>();

  private final int subsystem;
  private final InputEvents polled = new InputEvents();
  private final Runnable pump = this::pump;
  private boolean closed;

  SdlDevice(int subsystem) {
    this.subsystem = subsystem;
  }

  abstract void destroy();

  /** Sees each of SDL's events, once {@link #listen} was called. */
  void accept(SDL_Event event) {}

  /** Reports what has changed, after SDL's queue has been emptied. */
  void report(InputEvents into) {}

  final void listen() {
    LISTENERS.add(this);
  }

  public final void poll(InputEvents into) {
    call(pump);
    polled.drainTo(into);
  }

  /** Runs work on SDL's thread. */
  final synchronized void call(Runnable work) {
    requireOpen();
    Sdl.call(work);
  }

  final synchronized void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the device is closed");
    }
  }

  @Override
  public final synchronized void close() {
    if (!closed) {
      closed = true;
      Sdl.close(
          subsystem,
          () -> {
            LISTENERS.remove(this);
            destroy();
          });
    }
  }

  // SDL has one queue, so whoever polls it serves every device.
  private void pump() {
    while (FrameCalls.pollEvent(EVENT.address())) {
      for (int i = 0; i < LISTENERS.size(); i++) {
        LISTENERS.get(i).accept(EVENT);
      }
    }
    report(polled);
  }
}
