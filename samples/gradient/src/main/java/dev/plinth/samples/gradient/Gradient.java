package dev.plinth.samples.gradient;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.game.Frame;
import dev.plinth.game.Game;
import dev.plinth.hal.BackBuffer;

/** The game as a service: the platform brings the input and the memory to draw in. */
@ServiceProvider(value = Game.class, attribute = "name=Gradient")
public final class Gradient implements Game {
  private int left;
  private int top;

  @Override
  public void update(Frame frame) {
    left += 1 + Math.round(4 * frame.input().axis("MoveX"));
    top -= Math.round(4 * frame.input().axis("MoveY"));
  }

  @Override
  public void draw(BackBuffer buffer) {
    for (int y = 0; y < buffer.height(); y++) {
      for (int x = 0; x < buffer.width(); x++) {
        buffer.set(x, y, ((y + top) & 0xFF) << 8 | ((x + left) & 0xFF));
      }
    }
  }
}
