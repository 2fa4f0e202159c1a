package dev.plinth.hal;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns a frame into a picture file. It needs no display. */
public final class Png {
  private Png() {}

  /** The bytes of the file. The same pixels give the same bytes, whatever the pitch. */
  public static byte[] of(BackBuffer buffer) throws IOException {
    var image = new BufferedImage(buffer.width(), buffer.height(), BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, buffer.width(), buffer.height(), buffer.pixels());
    var bytes = new ByteArrayOutputStream();
    try (var stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", stream);
    }
    return bytes.toByteArray();
  }
}
