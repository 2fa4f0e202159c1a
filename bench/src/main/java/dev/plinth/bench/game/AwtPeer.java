package dev.plinth.bench.game;

import dev.plinth.bench.Timing;
import java.awt.AWTException;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Robot;
import java.awt.image.BufferStrategy;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/**
 * Draws the gradient sample's frames the usual way in AWT, and prints their median milliseconds.
 */
public final class AwtPeer {
  private static final int WIDTH = GameSuite.WIDTH;
  private static final int HEIGHT = GameSuite.HEIGHT;

  private AwtPeer() {}

  public static void main(String[] arguments) throws AWTException {
    Frame frame = new Frame();
    Canvas canvas = new Canvas();
    canvas.setIgnoreRepaint(true);
    canvas.setSize(WIDTH, HEIGHT);
    frame.setUndecorated(true);
    frame.add(canvas);
    frame.pack();
    frame.setVisible(true);
    canvas.createBufferStrategy(2);
    BufferStrategy strategy = canvas.getBufferStrategy();
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    double[] millis = new double[Integer.parseInt(arguments[0])];
    for (int i = 0; i < millis.length; i++) {
      long start = System.nanoTime();
      gradient(pixels, i);
      Graphics graphics = strategy.getDrawGraphics();
      graphics.drawImage(image, 0, 0, null);
      graphics.dispose();
      strategy.show();
      canvas.getToolkit().sync();
      millis[i] = (System.nanoTime() - start) / 1e6;
    }
    boolean shown = new Robot().getPixelColor(9, 9).equals(new Color(image.getRGB(9, 9)));
    System.out.println(Timing.median(millis));
    System.exit(shown ? 0 : 1);
  }

  private static void gradient(int[] pixels, int left) {
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        pixels[y * WIDTH + x] = (y & 0xFF) << 8 | ((x + left) & 0xFF);
      }
    }
  }
}
