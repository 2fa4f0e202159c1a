package dev.plinth.staging.audit;

import static dev.plinth.staging.audit.Audits.found;
import static dev.plinth.staging.audit.Audits.gaps;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
  private static final byte[] SECRET = "int LogToy;\n".getBytes(UTF_8);

  @TempDir Path top;

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz"})
  void readsThroughEveryLayerWhateverTheNames(String compressor) throws Exception {
    byte[] inner = compressed(compressor, tar("b.bin", zip("c.txt", SECRET)));
    Report report = audit("top.dat", zip("a", inner));
    assertThat(found(report)).containsExactly("top.dat!/a!/b.bin!/c.txt content LogToy");
    assertThat(report.gaps()).isEmpty();
    assertThat(top.toFile().list()).containsExactly("top.dat");
  }

  @Test
  void readsNamesCommentsAndLinks() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      ZipEntry entry = new ZipEntry("toy/");
      entry.setComment("ToyEntry");
      zip.putNextEntry(entry);
      zip.setComment("ToyArchive");
    }
    Files.createSymbolicLink(top.resolve("link"), Path.of("../ToyTarget"));
    assertThat(found(audit("a.zip", bytes.toByteArray())))
        .containsExactly(
            "a.zip metadata ToyArchive",
            "a.zip!/toy/ name toy",
            "a.zip!/toy/ metadata ToyEntry",
            "link metadata ToyTarget");
  }

  @Test
  void readsBothOfTwoEntriesWithOneName() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : new String[] {"same1", "same2", "same3"}) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(name.equals("same2") ? SECRET : new byte[9]);
      }
    }
    byte[] twins = bytes.toString(ISO_8859_1).replaceAll("same.", "same0").getBytes(ISO_8859_1);
    assertThat(found(audit("a.zip", twins))).containsExactly("a.zip!/same0 content LogToy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run.jar", "run.exe"})
  void readsAZipBehindAScript(String name) throws Exception {
    String both = "#!/bin/sh ToyScript\n" + new String(zip("c", SECRET), ISO_8859_1);
    assertThat(found(audit(name, both.getBytes(ISO_8859_1))))
        .contains(name + " content ToyScript", name + "!/c content LogToy");
  }

  @Test
  void sharesALargeZipAmongTheCoresAndLosesNothing() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] noise = new byte[100_000];
    new Random(3).nextBytes(noise);
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < 100; i++) {
        zip.putNextEntry(new ZipEntry("e" + i));
        zip.write(SECRET);
        zip.write(noise);
      }
    }
    assertThat(audit("a.zip", bytes.toByteArray()).findings()).hasSize(100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Game.pak", "global.ucas", "a.jar", "a.tar", "a.gz"})
  void whatCannotBeReadIsNoPass(String name) throws Exception {
    Report report = audit(name, "not what its name says".repeat(40).getBytes(UTF_8));
    assertThat(gaps(report)).containsExactly(name + " audit-unreadable");
    assertThat(report.status()).isEqualTo(2);
    assertThat(audit(name, new byte[0]).status()).isEqualTo(2);
  }

  @Property(seed = "7", tries = 150)
  void aCutArchiveNeverPasses(
      @ForAll @IntRange(max = 2) int kind, @ForAll @IntRange(min = 1, max = 99) int percent)
      throws Exception {
    byte[] late = (" ".repeat(3000) + "Toy").getBytes(UTF_8);
    byte[] whole =
        kind == 0 ? zip("a", late) : kind == 1 ? tar("a", late) : compressed("gz", tar("a", late));
    top = Files.createTempDirectory("cut");
    try {
      String name = new String[] {"a.zip", "a.tar", "a.tgz"}[kind];
      assertThat(audit(name, Arrays.copyOf(whole, whole.length * percent / 100)).status())
          .isNotZero();
    } finally {
      PathUtils.deleteDirectory(top);
    }
  }

  @Test
  void eightArchivesDeepAreReadAndNineAreRefused() throws Exception {
    byte[] nested = compressed("gz", tar("x", SECRET));
    for (int depth = 1; depth < 8; depth++) {
      nested = zip("x", nested);
    }
    assertThat(audit("a", nested).status()).isEqualTo(1);
    assertThat(gaps(audit("a", zip("x", nested)))).containsExactly("a audit-limit");
  }

  @Test
  void aSizeIsRefusedAsDeclaredAndHeldToWhatWasDeclared() throws Exception {
    byte[] huge = declaring(zip("x", SECRET), 0xF0000000);
    Report bomb = audit("a", zip("x", zip("y", declaring(zip("x", huge), 0xF0000000))));
    assertThat(bomb.gaps()).singleElement().asString().contains("4 GiB");
    Report liar = audit("a", declaring(zip("x", new byte[1 << 20]), 10));
    assertThat(liar.gaps()).singleElement().asString().contains("larger than its archive says");
  }

  @Test
  void anEmptyFolderIsNoPass() throws Exception {
    assertThat(gaps(Audits.of(top))).containsExactly(" audit-empty");
  }

  private Report audit(String name, byte[] content) throws Exception {
    Files.write(top.resolve(name), content);
    return Audits.of(top);
  }

  private static byte[] declaring(byte[] zip, int size) {
    int directory = new String(zip, ISO_8859_1).lastIndexOf("PK\1\2");
    return ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + 24, size).array();
  }

  static byte[] zip(String name, byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(content);
    }
    return bytes.toByteArray();
  }

  private static byte[] tar(String name, byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
      TarArchiveEntry entry = new TarArchiveEntry(name);
      entry.setSize(content.length);
      tar.putArchiveEntry(entry);
      tar.write(content);
      tar.closeArchiveEntry();
    }
    return bytes.toByteArray();
  }

  static byte[] compressed(String compressor, byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(compressor, bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }
}
