package dev.plinth.platform.xxx;

import dev.plinth.hal.BackBuffer;
import dev.plinth.hal.OffscreenWindow;
import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformDisplay;
import dev.plinth.hal.PlatformMemory;
import dev.plinth.hal.Png;
import dev.plinth.hal.Window;
import java.io.IOException;
import java.util.Locale;

/** A screen of one size, in the console's own memory, whose frames go to PNG files. */
public final class XXXPlatformDisplay implements PlatformDisplay {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 360;
  private static final int PITCH = 3072;

  private final PlatformContext context;

  public XXXPlatformDisplay(PlatformContext context) {
    this.context = context;
  }

  @Override
  public Window open(Mode mode) throws IOException {
    Capture.Limits limits = Capture.Limits.of(context);
    Capture capture = new Capture(context, "frame-*.png");
    PlatformMemory memory = context.platform().hal().get(PlatformMemory.class);
    return new Screen(memory.allocate((long) PITCH * HEIGHT), capture, limits);
  }

  private static final class Screen extends OffscreenWindow {
    private final PlatformMemory.Block video;
    private final Capture capture;
    private final Capture.Limits limits;
    private long frame;
    private boolean capturing;

    Screen(PlatformMemory.Block video, Capture capture, Capture.Limits limits) {
      super(new BackBuffer(video.memory(), WIDTH, HEIGHT, PITCH));
      this.video = video;
      this.capture = capture;
      this.limits = limits;
      capturing = limits.frameInterval() > 0;
    }

    @Override
    public void present() {
      if (!capturing || ++frame % limits.frameInterval() != 0) {
        return;
      }
      if (frame / limits.frameInterval() > limits.mostFrames()) {
        capture.sayFull("MostFrames");
        capturing = false;
      } else {
        capturing =
            capture.write(
                String.format(Locale.ROOT, "frame-%06d.png", frame), () -> Png.of(buffer()));
      }
    }

    @Override
    public void close() {
      video.close();
    }
  }
}
