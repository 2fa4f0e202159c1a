package dev.plinth.platform.generic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.hal.Key;
import dev.plinth.hal.PlatformMemory;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class GenericPlatformTest {
  private static PlatformInfo descriptor() throws IOException {
    try (InputStream in = Files.newInputStream(Path.of("src/main/resources", Descriptor.PATH))) {
      return Descriptor.read(PlatformName.of("Generic"), in, Descriptor.PATH);
    }
  }

  @Test
  void itIsPublicAndRunsAnywhere() throws IOException {
    PlatformInfo info = descriptor();
    assertThat(info.declaresConfidential()).isFalse();
    assertThat(info.hostFilter()).isEmpty();
    assertThat(info.borrowsHalFrom()).isEmpty();
  }

  @Test
  void anInterruptDoesNotShortenASleepAndIsKept() {
    long before = System.nanoTime();
    Thread.currentThread().interrupt();
    new GenericPlatformTime().sleep(5_000_000);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(System.nanoTime() - before).isGreaterThanOrEqualTo(5_000_000);
  }

  @Test
  void aBlockIsAlignedAndMoreThanThereIsIsRefused() throws IOException {
    GenericPlatformMemory memory = new GenericPlatformMemory();
    try (PlatformMemory.Block block = memory.allocate(3)) {
      assertThat(block.memory().address() % memory.pageSize()).isZero();
    }
    assertThatThrownBy(() -> memory.allocate(memory.totalBytes() + 1).close())
        .isInstanceOf(IOException.class);
  }

  @Test
  void theRunsOfKeysEndWhereAwtsDo() {
    assertThat(List.of(KeyEvent.VK_Z, KeyEvent.VK_9, KeyEvent.VK_F12, KeyEvent.VK_NUMPAD9))
        .map(code -> key(code, KeyEvent.KEY_LOCATION_STANDARD))
        .containsExactly(Key.Z, Key.Nine, Key.F12, Key.NumPadNine);
    assertThat(key(KeyEvent.VK_F13, KeyEvent.KEY_LOCATION_STANDARD)).isNull();
  }

  @Test
  void aModifierHasASide() {
    assertThat(key(KeyEvent.VK_SHIFT, KeyEvent.KEY_LOCATION_LEFT)).isEqualTo(Key.LeftShift);
    assertThat(key(KeyEvent.VK_SHIFT, KeyEvent.KEY_LOCATION_RIGHT)).isEqualTo(Key.RightShift);
  }

  private static Key key(int code, int location) {
    return AwtKeys.of(
        new KeyEvent(
            new Component() {},
            KeyEvent.KEY_PRESSED,
            0,
            0,
            code,
            KeyEvent.CHAR_UNDEFINED,
            location));
  }
}
