package dev.plinth.internal.containers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.testing.IoStoreDraft;
import dev.plinth.testing.Packing;
import dev.plinth.testing.PakDraft;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.apache.commons.codec.digest.Blake3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContainersTest {
  private static final String LONG = "several blocks ".repeat(10_000);
  private static final Map<String, String> FILES =
      Map.of("Maps/a", "stored", "Maps/b", LONG, "Maps/\u5730\u56FE", "small", "Maps/empty", "");

  @TempDir Path top;

  @ParameterizedTest
  @ValueSource(ints = {5, 6, 7, 8, 9, 10, 11, 12})
  void aPakGivesItsFilesAndLeavesNothingOver(int version) throws IOException {
    Unpacked read = unpack(pak(version).bytes());
    assertThat(read.files()).isEqualTo(FILES);
    assertThat(read.container().mountPoint()).isEqualTo("../../../");
    assertThat(read.rest()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5, 8})
  void soDoesAnIoStore(int version) throws IOException {
    Unpacked read = Unpacked.ioStore(ioStore(version).writeTo(top, "a"));
    assertThat(read.files()).isEqualTo(FILES);
    assertThat(read.rest()).matches("\0*");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 13, 15})
  void anotherVersionIsRefusedByItsNumber(int version) {
    assertThatThrownBy(() -> unpack(pak(version).bytes()))
        .hasMessage("it is a pak of version " + version + ", and Plinth reads 5 to 12");
    int other = version == 4 ? 9 : version;
    assertThatThrownBy(() -> Unpacked.ioStore(ioStore(other).writeTo(top, "a")))
        .hasMessage("it is a .utoc of version " + other + ", and Plinth reads 2 to 8");
  }

  @Test
  void entriesWithoutNamesAreStillRead() throws IOException {
    Unpacked read = unpack(pak(11).withoutNames().bytes());
    assertThat(read.files().values()).containsExactlyInAnyOrderElementsOf(FILES.values());
    assertThat(read.container().entries()).noneMatch(Entry::named);
  }

  @Test
  void whatNothingAccountsForIsLeftOverAndOnlyPaddingIsExplained() throws IOException {
    String stray = "neither an entry nor a table";
    PakDraft draft = new PakDraft(11).stray(new byte[5000]).file("a", Packing.STORED, "a");
    assertThat(unpack(draft.bytes()).unexplained()).isZero();
    byte[] pak = draft.stray(stray.getBytes(ISO_8859_1)).bytes();
    Unpacked read = unpack(pak);
    assertThat(read.unexplained()).isEqualTo(stray.length());
    assertThat(read.container().leftovers().getFirst().offsetOf(read.rest().indexOf(stray)))
        .isEqualTo(Unpacked.latin(pak).indexOf(stray));
  }

  @Test
  void anEntryPastFourGibibytesIsReached() throws IOException {
    byte[] small = new PakDraft(7).file("far", Packing.ZLIB, LONG).bytes();
    long shift = 5L << 30;
    ByteBuffer pak = ByteBuffer.wrap(small).order(ByteOrder.LITTLE_ENDIAN);
    int footer = small.length - 36;
    pak.putLong(Unpacked.latin(small).indexOf("far\0") + 4, shift);
    pak.putLong(footer, pak.getLong(footer) + shift).put(footer + 16, new byte[20]);
    Path file = top.resolve("sparse.pak");
    try (FileChannel channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.SPARSE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      channel.write(pak, shift);
      assertThat(Pak.read(channel).entries().getFirst().open()).hasContent(LONG);
    }
  }

  @Test
  void aChangedByteOfContentOrIndexFailsItsHash() throws IOException {
    String pak = Unpacked.latin(pak(11).bytes());
    assertThatThrownBy(() -> unpack(pak.replace("stored", "Stored").getBytes(ISO_8859_1)))
        .hasMessage("it is damaged: the hash of its content is wrong");
    assertThatThrownBy(() -> unpack(pak.replace("empty", "Empty").getBytes(ISO_8859_1)))
        .hasMessage("it is damaged: the hash of its index is wrong");
    IoStoreDraft store = ioStore(8);
    Path utoc = store.writeTo(top, "a");
    Files.writeString(
        top.resolve("a.ucas"),
        Unpacked.latin(store.ucas(0)).replace("stored", "Stored"),
        ISO_8859_1);
    assertThatThrownBy(() -> Unpacked.ioStore(utoc))
        .hasMessage("it is damaged: the hash of its content is wrong");
  }

  /** Hashes are zeroed in turn, so that the damage reaches the parsers behind them. */
  @Test
  void damageIsRefusedOrHarmless() throws IOException {
    Random random = new Random(18);
    IoStoreDraft store = ioStore(8);
    Path utoc = store.writeTo(top, "a");
    byte[][] samples = {pak(5).bytes(), pak(9).bytes(), pak(12).bytes(), store.utoc()};
    int refused = 0;
    for (int round = 0; round < 4000; round++) {
      int kind = round % samples.length;
      byte[] bytes = samples[kind].clone();
      if (kind < 3 && random.nextBoolean()) {
        unhash(bytes, kind);
      }
      for (int left = 1 + random.nextInt(3); left > 0; left--) {
        int at = random.nextInt(bytes.length);
        int value = new int[] {0, -1, 0x7F, 0x80, random.nextInt()}[random.nextInt(5)];
        Arrays.fill(bytes, at, Math.min(bytes.length, at + 1 + random.nextInt(8)), (byte) value);
      }
      bytes = round % 19 == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
      try {
        Unpacked read = kind < 3 ? unpack(bytes) : Unpacked.ioStore(Files.write(utoc, bytes));
        for (Entry entry : read.container().entries()) {
          if (entry.state() == Entry.State.READABLE && entry.size() > 0) {
            assertThat(read.files().get(entry.name())).isIn(FILES.values());
          }
        }
      } catch (Refusal expected) {
        refused++;
      }
    }
    assertThat(refused).isBetween(2000, 3900);
  }

  private static void unhash(byte[] pak, int kind) {
    int hash = pak.length - new int[] {20, 181, 180}[kind];
    Arrays.fill(pak, hash, hash + 20, (byte) 0);
    if (kind == 2) {
      int directory = Unpacked.latin(pak).indexOf("../../../") + 46;
      Arrays.fill(pak, directory, directory + 20, (byte) 0);
    }
  }

  private Unpacked unpack(byte[] pak) throws IOException {
    return Unpacked.pak(Files.write(top.resolve("a.pak"), pak));
  }

  private static PakDraft pak(int version) {
    return new PakDraft(version)
        .file("Maps/a", Packing.STORED, "stored")
        .file("Maps/b", Packing.ZLIB, LONG)
        .file("Maps/\u5730\u56FE", Packing.ZLIB, "small")
        .file("Maps/empty", Packing.STORED, "");
  }

  private static IoStoreDraft ioStore(int version) throws IOException {
    return new IoStoreDraft(version, "Maps")
        .hashing(content -> Arrays.copyOf(Blake3.hash(content), 20))
        .file("a", Packing.STORED, "stored")
        .file("b", Packing.ZLIB, LONG)
        .file("\u5730\u56FE", Packing.ZLIB, "small")
        .file("empty", Packing.STORED, "");
  }
}
