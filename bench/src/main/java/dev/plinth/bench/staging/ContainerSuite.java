package dev.plinth.bench.staging;

import static dev.plinth.bench.Report.Cost.millis;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.testing.IoStoreDraft;
import dev.plinth.testing.Packing;
import dev.plinth.testing.PakDraft;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.Blake3;

/** Whole audits of Unreal's containers, beside the same files in a zip. */
public final class ContainerSuite implements Suite {
  private static final int TOTAL = 500_000_000;
  private static final String TERM = "Bakodefi";

  @Override
  public String name() {
    return "containers";
  }

  @Override
  public String title() {
    return "Unreal's containers";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    Map<String, byte[]> files = files();
    for (Packing packing : List.of(Packing.STORED, Packing.ZLIB)) {
      Path pak = pak(work, files, packing);
      Path utoc = ioStore(work, files, packing);
      Path zip = zip(work, files, packing);
      double[] times = Timing.millis(0, 3, finding(pak), finding(utoc), finding(zip));
      String how = packing == Packing.STORED ? "stored" : "zlib";
      report.on(how).within("Audit a pak", millis(times[0]), "a zip", millis(times[2]), 1.5);
      report.on(how).within("Audit a utoc", millis(times[1]), "a zip", millis(times[2]), 1.5);
      report
          .on(how)
          .within(
              "Peak memory for a pak, in a heap of 64 MB", memory(pak), "a zip", memory(zip), 1.5);
    }
    report.note(
        """
        Each holds the same %d files, 500 MB in all, and one term that every run must report. They
        are pieces of the JDK's `lib/modules` from 1 KB to 4 MB, named as cooked assets are. A zip has
        a CRC-32 to check, a pak SHA-1 and a utoc BLAKE3, and those hashes are the whole gap: an audit runs
        without the optimising compiler, which alone uses the processor's SHA instructions.
        """
            .formatted(files.size()));
  }

  private static Map<String, byte[]> files() throws IOException {
    byte[] real = Files.readAllBytes(Path.of(System.getProperty("java.home"), "lib", "modules"));
    Random random = new Random(1);
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (int total = 0; total < TOTAL; ) {
      int kind = files.size() % 5;
      int size = (int) Math.pow(2, 10 + random.nextDouble() * (kind == 4 ? 12 : kind % 2 * 4 + 5));
      int at = random.nextInt(real.length - size);
      String ending = kind == 4 ? ".ubulk" : kind % 2 == 0 ? ".uasset" : ".uexp";
      files.put("Asset" + files.size() + ending, Arrays.copyOfRange(real, at, at + size));
      total += size;
    }
    files.put("planted.ini", ("Log" + TERM).getBytes(UTF_8));
    return files;
  }

  private static Path pak(Path work, Map<String, byte[]> files, Packing packing)
      throws IOException {
    PakDraft draft = new PakDraft(11);
    files.forEach((name, content) -> draft.file("Game/" + name, packing, content));
    return draft.writeTo(work.resolve(packing + ".pak"));
  }

  private static Path ioStore(Path work, Map<String, byte[]> files, Packing packing)
      throws IOException {
    IoStoreDraft draft =
        new IoStoreDraft(8, "Game").hashing(content -> Arrays.copyOf(Blake3.hash(content), 20));
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      draft.file(file.getKey(), packing, file.getValue());
    }
    return draft.writeTo(work, packing.name());
  }

  private static Path zip(Path work, Map<String, byte[]> files, Packing packing)
      throws IOException {
    Path zip = work.resolve(packing + ".zip");
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry("Game/" + file.getKey());
        if (packing == Packing.STORED) {
          CRC32 crc = new CRC32();
          crc.update(file.getValue());
          entry.setMethod(ZipEntry.STORED);
          entry.setSize(file.getValue().length);
          entry.setCrc(crc.getValue());
        }
        out.putNextEntry(entry);
        out.write(file.getValue());
      }
    }
    return zip;
  }

  /** Named as part of a project, each is searched for the same terms, in one pass. */
  private static Program audit(Path archive) throws IOException {
    Path project = Files.writeString(archive.resolveSibling("Game.uproject"), "{}");
    return Program.plinth("audit", archive, project, "--confidential", TERM).expecting(1);
  }

  private static Timing.Work finding(Path archive) throws IOException {
    return StagingSuite.saying(audit(archive)::output, "Game/planted.ini:1");
  }

  private static Report.Cost memory(Path archive) throws Exception {
    return Program.of("env", "PLINTH_JAVA_OPTS=-Xmx64m")
        .with(audit(archive).command().toArray())
        .expecting(1)
        .peakMemory();
  }
}
