package dev.plinth.hal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.lang.foreign.MemorySegment;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BackBufferTest {
  @Property(seed = "4")
  void aFillColoursExactlyItsPixelsAndNeverThePadding(
      @ForAll @IntRange(min = -9, max = 12) int x,
      @ForAll @IntRange(min = -9, max = 12) int y,
      @ForAll int columns,
      @ForAll int rows) {
    int[] memory = new int[10 * 5];
    new BackBuffer(MemorySegment.ofArray(memory), 7, 5, 40).fill(x, y, columns, rows, 1);
    for (int i = 0; i < memory.length; i++) {
      int column = i % 10 - x;
      int row = i / 10 - y;
      boolean inside = i % 10 < 7 && column >= 0 && column < columns && row >= 0 && row < rows;
      assertThat(memory[i]).isEqualTo(inside ? 1 : 0);
    }
  }

  @Test
  void aPixelPastTheRowIsRefusedThoughTheMemoryIsThere() {
    var buffer = new BackBuffer(MemorySegment.ofArray(new int[20]), 7, 2, 40);
    assertThatThrownBy(() -> buffer.set(7, 0, 1)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> new BackBuffer(buffer.memory(), 7, 2, 24))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aPictureDependsOnThePixelsAlone() throws Exception {
    var padded = new BackBuffer(MemorySegment.ofArray(new int[20]), 3, 2, 40);
    var tight = BackBuffer.over(new int[6], 3);
    padded.set(2, 1, 0xFF123456);
    tight.set(2, 1, 0x123456);
    assertThat(Png.of(padded)).isEqualTo(Png.of(tight));
    assertThat(ImageIO.read(new ByteArrayInputStream(Png.of(padded))).getRGB(2, 1))
        .isEqualTo(0xFF123456);
  }

  @Property(seed = "4")
  void aViewportKeepsTheShapeAndStaysInside(
      @ForAll @IntRange(min = 1, max = 5000) int width,
      @ForAll @IntRange(min = 1, max = 5000) int height) {
    Viewport view = Viewport.fit(new PlatformDisplay.Mode("", 1280, 720, false), width, height);
    assertThat(view.x() + view.width()).isBetween(1, width);
    assertThat(view.y() + view.height()).isBetween(1, height);
    assertThat(view.width() == width || view.height() == height).isTrue();
    assertThat(Math.abs(view.width() * 9 - view.height() * 16)).isLessThanOrEqualTo(16);
  }
}
