package dev.plinth.platform.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.hal.PlatformMemory;
import java.io.IOException;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Holds what libc gives against what the kernel and the JDK say by other routes. */
@EnabledOnOs(OS.LINUX)
class LibcPartsTest {
  @Test
  void theClocksAreTheJvms() {
    LinuxPlatformTime time = new LinuxPlatformTime();
    long before = System.nanoTime();
    Instant date = Instant.now();
    assertThat(time.nanos()).isBetween(before, System.nanoTime());
    assertThat(time.now()).isBetween(date, Instant.now());
  }

  @Test
  void aSleepLastsAsLongAsAsked() {
    long before = System.nanoTime();
    new LinuxPlatformTime().sleep(3_000_000);
    assertThat(System.nanoTime() - before).isGreaterThanOrEqualTo(3_000_000);
  }

  @Test
  void theProcessIsThisOne() {
    LinuxPlatformProcess process = new LinuxPlatformProcess();
    assertThat(process.id()).isEqualTo(ProcessHandle.current().pid());
    assertThat(process.environment("PATH")).contains(System.getenv("PATH"));
    assertThat(process.environment("NO_SUCH_VARIABLE")).isEmpty();
  }

  @Test
  void aBlockIsMappedUntilItIsClosed() throws IOException {
    // Large, so that no other mapping reaches down to its start once it is free.
    long size = 512L << 20;
    long open;
    try (PlatformMemory.Block block = new LinuxPlatformMemory().allocate(size)) {
      block.memory().set(ValueLayout.JAVA_BYTE, size - 1, (byte) 1);
      open = block.memory().address();
      assertThat(isMapped(open)).isTrue();
    }
    assertThat(isMapped(open)).isFalse();
  }

  @Test
  void anImpossibleBlockIsRefused() {
    assertThatThrownBy(() -> new LinuxPlatformMemory().allocate(1L << 60).close())
        .isInstanceOf(IOException.class);
  }

  private static boolean isMapped(long address) throws IOException {
    return Files.readAllLines(Path.of("/proc/self/maps")).stream()
        .map(line -> line.split("[- ]", 3))
        .anyMatch(
            range ->
                Long.parseUnsignedLong(range[0], 16) <= address
                    && address < Long.parseUnsignedLong(range[1], 16));
  }
}
