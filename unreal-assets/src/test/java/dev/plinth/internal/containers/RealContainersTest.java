package dev.plinth.internal.containers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RealContainersTest {
  @Test
  void eachPakOfRepakGivesItsFourFilesOrSaysThatItIsEncrypted() throws IOException {
    Path tests = Checkout.corpus("assets").resolve("repak/repak/tests");
    Path root = tests.resolve("pack/root");
    Map<String, String> sources = new HashMap<>();
    for (Path file : files(root, "")) {
      sources.put(root.relativize(file).toString(), Unpacked.latin(Files.readAllBytes(file)));
    }
    assertThat(sources).hasSize(4);
    List<Path> paks = files(tests, ".pak");
    assertThat(paks).hasSize(48);
    for (Path pak : paks) {
      String name = pak.getFileName().toString();
      if (name.contains("encryptindex")) {
        assertThatThrownBy(() -> Unpacked.pak(pak)).hasMessageContaining("index is encrypted");
        continue;
      }
      Unpacked read = Unpacked.pak(pak);
      assertThat(read.container().mountPoint()).isEqualTo("../mount/point/root/");
      assertThat(read.unexplained()).as(name).isZero();
      if (name.contains("encrypt")) {
        assertThat(read.files()).as(name).containsOnlyKeys(sources.keySet());
        assertThat(read.files().values()).containsOnly("ENCRYPTED");
      } else {
        assertThat(read.files()).as(name).isEqualTo(sources);
        assertThat(read.rest()).as(name).isEmpty();
      }
    }
  }

  @Test
  void theContainersOfUnreal58PassTheirHashesAndHoldOnlyPaddingBesides() throws IOException {
    Map<String, String> seen = new HashMap<>();
    for (Path file : files(Checkout.corpus("assets").resolve("CUE4Parse"), ".pak", ".utoc")) {
      String name = file.getFileName().toString().replace("CUE4ParseFixtures-", "");
      if (!name.endsWith("Encrypted.pak")) {
        Unpacked read = name.endsWith(".pak") ? Unpacked.pak(file) : Unpacked.ioStore(file);
        List<Entry> entries = read.container().entries();
        long readable = entries.stream().filter(e -> e.state() == Entry.State.READABLE).count();
        long named = entries.stream().filter(Entry::named).count();
        seen.put(name, entries.size() + ", " + named + " named, " + readable + " read");
        assertThat(read.unexplained()).as(name).isZero();
      }
    }
    assertThat(seen)
        .containsOnly(
            Map.entry("Legacy-Tagged-Oodle.pak", "11, 11 named, 1 read"),
            Map.entry("Legacy-Tagged-Zlib.pak", "11, 11 named, 11 read"),
            Map.entry("PatchBase.pak", "4, 4 named, 4 read"),
            Map.entry("PatchBase_0_P.pak", "2, 2 named, 2 read"),
            Map.entry("Minimal-Oodle-Windows.utoc", "112, 111 named, 0 read"),
            Map.entry("Minimal-OodleEncrypted-Windows.utoc", "112, 0 named, 0 read"),
            Map.entry("Minimal-Zlib-Windows.utoc", "112, 111 named, 112 read"),
            Map.entry("PatchBase.utoc", "3, 2 named, 3 read"),
            Map.entry("PatchBase_0_P.utoc", "2, 1 named, 2 read"));
  }

  private static List<Path> files(Path top, String... suffixes) throws IOException {
    try (Stream<Path> all = Files.walk(top)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> Stream.of(suffixes).anyMatch(file.toString()::endsWith))
          .toList();
    }
  }
}
