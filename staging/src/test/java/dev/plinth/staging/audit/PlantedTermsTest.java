package dev.plinth.staging.audit;

import static dev.plinth.staging.audit.Audits.found;
import static dev.plinth.staging.audit.Audits.gaps;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Checkout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants terms in real files, in every spelling, encoding and container. */
class PlantedTermsTest {
  private static final List<String> SPELLINGS =
      List.of(
          "LogToy",
          "PLATFORM_TOY",
          "libtoy.so",
          "%stoy",
          "\u001B[31mtoy",
          "dev.toy.Game",
          "PLATFORM_XBOXONEGDK",
          "com.studio.gameps5",
          "buildps5 systemps4",
          "Xbox%20One",
          "Xbox\u00A0One",
          "xbox-one",
          "Path=\"/Game/UI/HUD/Btn/PS5/Icons/DS\"",
          "FPS4Misc",
          "PlayStation 5",
          "WITH_GDK",
          "Sony",
          "XboxCommon",
          "#if PLATFORM_SWITCH",
          "UnrealTargetPlatform.Switch",
          "NintendoSwitch",
          "Platforms/XSX/");

  private static final List<Charset> ENCODINGS =
      List.of(UTF_8, ISO_8859_1, UTF_16, UTF_16LE, UTF_16BE);

  private static final List<IOUnaryOperator<byte[]>> CONTAINERS =
      List.of(
          bytes -> bytes,
          bytes -> zip("Game\\a.txt", bytes),
          bytes -> through(bytes, GZIPOutputStream::new),
          bytes ->
              join(
                  through(new byte[0], GZIPOutputStream::new),
                  new byte[3],
                  through(bytes, GZIPOutputStream::new),
                  new byte[700]),
          bytes -> through(bytes, BZip2CompressorOutputStream::new),
          bytes -> through(bytes, out -> new XZCompressorOutputStream(out, 0)),
          PlantedTermsTest::tar);

  /** These hold text, and no archive. */
  private static final List<IOUnaryOperator<byte[]>> FORMATS =
      List.of(
          bytes -> bytes,
          bytes ->
              join(
                  latin("\u0089PNG\r\n\32\n\0\0\1\0zTXtComment\0\0"),
                  through(bytes, DeflaterOutputStream::new),
                  latin("crc!")),
          bytes ->
              join(
                  latin("%PDF-1.7\n<</Filter/FlateDecode>>stream\n"),
                  through(bytes, DeflaterOutputStream::new),
                  latin("\nendstream")),
          PlantedTermsTest::asset);

  @TempDir Path top;

  @Test
  void inPlinthsOwnSources() throws Exception {
    plant(Checkout.top().resolve("engine-core/src/main/java/dev/plinth/ini"), 1);
  }

  @Test
  void inAnUnrealProjectsSources() throws Exception {
    plant(Checkout.corpus("source").resolve("ALS-Refactored"), 2);
  }

  @Test
  void inRealAssets() throws Exception {
    Random random = new Random(3);
    List<Path> assets = filesOf(Checkout.corpus("assets").resolve("uasset-rs"), ".uasset");
    Set<String> planted = new TreeSet<>();
    for (String spelling : SPELLINGS) {
      for (Charset encoding : List.of(ISO_8859_1, UTF_16LE)) {
        byte[] asset = Files.readAllBytes(assets.get(random.nextInt(assets.size())));
        int at = 64 + random.nextInt(asset.length - 64);
        byte[] string =
            join(
                new byte[] {(byte) (spelling.length() + 1), 0, 0, 0},
                (spelling + "\0").getBytes(encoding));
        planted.add(
            write(
                planted.size(),
                join(
                    Arrays.copyOf(asset, at),
                    string,
                    Arrays.copyOfRange(asset, at, asset.length))));
      }
    }
    assertFound(planted);
  }

  @Test
  void aWordAcrossTwoBlocksOfAnAssetIsFoundAndOtherBinariesAreCounted() throws Exception {
    Files.write(
        top.resolve("a.uasset"), asset(latin(" ".repeat(4094) + "LogToy" + " ".repeat(300_000))));
    Files.write(top.resolve("b.bin"), new byte[9]);
    Files.write(top.resolve("c.png"), latin("\u0089PNG\0"));
    Report report = Audits.of(top);
    assertThat(found(report)).containsExactly("a.uasset!/(inflated) content LogToy");
    assertThat(report.opaque()).isEqualTo(2);
  }

  @Test
  void aZipFromAnotherSystemIsReadAsItIsMeant() throws Exception {
    Files.write(top.resolve("a.zip"), zip("Game\\NotForLicensees\\a.cpp", new byte[1]));
    Files.write(top.resolve("b.zip"), zip("__MACOSX/._a.jar", latin("\0\5\26\7\0\2\0\0")));
    Report report = Audits.of(top);
    assertThat(found(report))
        .containsExactly("a.zip!/Game\\NotForLicensees restricted NotForLicensees");
    assertThat(gaps(report)).isEmpty();
  }

  private void plant(Path sources, long seed) throws Exception {
    Random random = new Random(seed);
    List<Path> files = filesOf(sources, ".java", ".cpp", ".h");
    Set<String> planted = new TreeSet<>();
    for (String spelling : SPELLINGS) {
      for (int i = 0; i < CONTAINERS.size() * FORMATS.size(); i++) {
        List<String> lines =
            new ArrayList<>(Files.readAllLines(files.get(random.nextInt(files.size()))));
        lines.add(random.nextInt(lines.size() + 1), spelling);
        byte[] bytes =
            String.join(i % 2 == 0 ? "\n" : "\r\n", lines)
                .getBytes(ENCODINGS.get(i % ENCODINGS.size()));
        bytes =
            CONTAINERS
                .get(i % CONTAINERS.size())
                .apply(FORMATS.get(i / CONTAINERS.size()).apply(bytes));
        planted.add(
            write(planted.size(), CONTAINERS.get(random.nextInt(CONTAINERS.size())).apply(bytes)));
      }
    }
    for (Path file : files) {
      Files.copy(file, top.resolve("clean" + files.indexOf(file)));
    }
    assertFound(planted);
  }

  private void assertFound(Set<String> planted) throws Exception {
    Files.writeString(top.resolve("Game.uproject"), "{}");
    Report report = Audits.of(top);
    assertThat(report.gaps()).isEmpty();
    Set<String> hit =
        report.findings().stream()
            .map(found -> found.file().replaceFirst("!.*", ""))
            .collect(Collectors.toSet());
    assertThat(planted).filteredOn(file -> !hit.contains(file)).as("missed").isEmpty();
    assertThat(hit)
        .filteredOn(file -> !planted.contains(file))
        .as("found in files where nothing was planted")
        .isEmpty();
  }

  private String write(int number, byte[] bytes) throws IOException {
    return top.relativize(Files.write(top.resolve("planted" + number), bytes)).toString();
  }

  private static List<Path> filesOf(Path folder, String... endings) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
          .sorted()
          .toList();
    }
  }

  private static byte[] asset(byte[] bytes) throws IOException {
    byte[] asset =
        latin("\u00C1\u0083*\u009E\0\0\0\0" + "\0".repeat(bytes.length > 100_000 ? 300_000 : 0));
    for (int at = 0; at < bytes.length; at += 4096) {
      asset =
          join(
              asset,
              through(
                  Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + 4096)),
                  DeflaterOutputStream::new));
    }
    return asset;
  }

  private static byte[] zip(String name, byte[] bytes) throws IOException {
    return through(
        bytes,
        out -> {
          ZipOutputStream zip = new ZipOutputStream(out);
          zip.putNextEntry(new ZipEntry(name));
          return zip;
        });
  }

  private static byte[] tar(byte[] bytes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
      TarArchiveEntry entry = new TarArchiveEntry("a.txt");
      entry.setSize(bytes.length);
      tar.putArchiveEntry(entry);
      tar.write(bytes);
      tar.closeArchiveEntry();
    }
    return out.toByteArray();
  }

  private static byte[] through(byte[] bytes, IOFunction<OutputStream, OutputStream> filter)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream filtered = filter.apply(out)) {
      filtered.write(bytes);
    }
    return out.toByteArray();
  }

  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Stream.of(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }

  private static byte[] latin(String text) {
    return text.getBytes(ISO_8859_1);
  }
}
