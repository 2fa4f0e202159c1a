package dev.plinth.samples.gradient;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.game.Frame;
import dev.plinth.game.Game;
import dev.plinth.game.GameContext;
import dev.plinth.hal.Hal;
import dev.plinth.hal.InputEvents;
import dev.plinth.hal.PlatformAudio;
import dev.plinth.hal.PlatformDisplay;
import dev.plinth.hal.Sound;
import dev.plinth.hal.Window;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The virtualised system: the game opens, feeds and closes a window and a sound of its own. */
@ServiceProvider(value = Game.class, attribute = "name=OwnDevices")
public final class OwnDevices implements Game {
  private static final int WAVE = Sound.RATE / 240;

  private final Gradient picture = new Gradient();
  private final transient InputEvents events = new InputEvents();
  private final transient short[] hum = new short[2 * WAVE];
  private transient @Nullable GameContext context;
  private transient @Nullable Window window;
  private transient @Nullable Sound sound;

  @Override
  public boolean opensOwnDevices() {
    return true;
  }

  @Override
  public void start(GameContext context) {
    this.context = context;
    for (int i = 0; i < WAVE; i++) {
      hum[2 * i] = (short) (1000 * Math.sin(2 * Math.PI * i / WAVE));
      hum[2 * i + 1] = hum[2 * i];
    }
  }

  @Override
  public void attach(Hal hal) throws IOException {
    window = hal.get(PlatformDisplay.class).open(new PlatformDisplay.Mode("Own", 512, 512, false));
    sound = hal.get(PlatformAudio.class).open();
  }

  @Override
  public void update(Frame frame) {
    if (context == null || window == null || sound == null) {
      return;
    }
    events.clear();
    window.poll(events);
    if (window.isCloseRequested()) {
      context.quit();
    }
    picture.update(frame);
    picture.draw(window.buffer());
    window.present();
    int queued = sound.queued();
    int wanted =
        queued == Sound.UNTIMED
            ? Math.round(frame.seconds() * Sound.RATE)
            : Sound.RATE / 10 - queued;
    for (; wanted > 0; wanted -= WAVE) {
      sound.write(hum, WAVE);
    }
  }

  @Override
  public void detach() {
    if (sound != null) {
      sound.close();
    }
    if (window != null) {
      window.close();
    }
  }
}
