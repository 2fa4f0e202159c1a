package dev.plinth.platform.generic;

import dev.plinth.hal.BackBuffer;
import dev.plinth.hal.InputEvents;
import dev.plinth.hal.PlatformDisplay.Mode;
import dev.plinth.hal.Viewport;
import dev.plinth.hal.Window;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/**
 * A frame that shows an image whose pixels are the back buffer. AWT keeps closed frames for a
 * while, so these are of AWT's own classes: a subclass would pin this bundle.
 */
final class AwtWindow implements Window {
  private final Mode mode;
  private final Frame frame;
  private final Canvas canvas = new Canvas();
  private final AwtInput input;
  private Picture picture;

  private record Picture(BufferedImage image, Viewport viewport, BackBuffer buffer) {
    static Picture of(Mode mode, int width, int height) {
      var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
      Viewport viewport = Viewport.fit(mode, width, height);
      return new Picture(image, viewport, viewport.of(BackBuffer.over(pixels, width)));
    }
  }

  AwtWindow(Mode mode) {
    this.mode = mode;
    frame = new Frame(mode.title());
    picture = Picture.of(mode, mode.width(), mode.height());
    canvas.setPreferredSize(new Dimension(mode.width(), mode.height()));
    canvas.setBackground(Color.BLACK);
    canvas.setIgnoreRepaint(true);
    canvas.setFocusTraversalKeysEnabled(false);
    input = new AwtInput(frame, canvas, picture.viewport);
    frame.add(canvas);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    canvas.requestFocus();
    if (mode.fullScreen()) {
      setFullScreen(true);
    }
  }

  @Override
  public void poll(InputEvents into) {
    input.drainTo(into);
  }

  @Override
  public BackBuffer buffer() {
    int width = Math.max(1, canvas.getWidth());
    int height = Math.max(1, canvas.getHeight());
    if (width != picture.image.getWidth() || height != picture.image.getHeight()) {
      picture = Picture.of(mode, width, height);
      input.pointInto(picture.viewport);
    }
    return picture.buffer;
  }

  @Override
  public void present() {
    Graphics graphics = canvas.getGraphics();
    if (graphics != null) {
      graphics.drawImage(picture.image, 0, 0, null);
      graphics.dispose();
      canvas.getToolkit().sync();
    }
  }

  @Override
  public void setFullScreen(boolean fullScreen) {
    frame.getGraphicsConfiguration().getDevice().setFullScreenWindow(fullScreen ? frame : null);
    canvas.requestFocus();
  }

  @Override
  public boolean isCloseRequested() {
    return input.isCloseRequested();
  }

  @Override
  public void close() {
    input.detach();
    frame.dispose();
  }
}
