package dev.plinth.it.whole;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each limit of the design, at it and just past it, through the launcher and under a cap on the
 * heap.
 */
@Timeout(170)
class LimitsIT {
  @TempDir Path root;

  private Outcome plinth(Object... arguments) throws Exception {
    return Launcher.plinth("--root", root).env("PLINTH_JAVA_OPTS", "-Xmx768m").run(arguments);
  }

  private Path ini(String text) throws Exception {
    return Files.writeString(
        Files.createDirectories(root.resolve("Config")).resolve("DefaultGame.ini"), text);
  }

  @Test
  void anIniFileOf64MiB() throws Exception {
    StringBuilder text = new StringBuilder("[S]\nK=found\n");
    for (int i = 0; text.length() < (64 << 20) - 200; i++) {
      text.append("Key").append(i).append('=').append("v".repeat(100)).append('\n');
    }
    Path file = ini(text.repeat('\n', (64 << 20) - text.length()).toString());
    assertThat(plinth("config", "get", "Game", "S", "K").expect(0).out()).isEqualTo("found\n");
    Files.writeString(file, "\n", StandardOpenOption.APPEND);
    assertThat(plinth("config", "get", "Game", "S", "K").expect(2).err()).contains("64 MiB");
  }

  @Test
  void valuesNested64Deep() throws Exception {
    ini(
        "[S]\nAt="
            + "(".repeat(64)
            + "x"
            + ")".repeat(64)
            + "\nPast="
            + "(".repeat(65)
            + "x"
            + ")".repeat(65));
    plinth("config", "get", "Game", "S", "At", "--as", "struct").expect(0);
    assertThat(plinth("config", "get", "Game", "S", "Past", "--as", "struct").expect(2).err())
        .contains("64");
  }

  @Test
  void aBundleOrAnAuditedArchiveOf200000Entries() throws Exception {
    Path at = platformJar("At", 200_000, 0);
    Path past = platformJar("Past", 200_001, 0);
    assertThat(plinth("platform", "list").out())
        .containsPattern("At .* active")
        .containsPattern("rejected .*200,000 entries");
    plinth("audit", at, "--confidential", "Heron").expect(0);
    Outcome refused = plinth("audit", past, "--confidential", "Heron").expect(2);
    assertThat(refused.out() + refused.err()).contains("200,000");
  }

  /** Unpacking so much takes a while, so the jar at the limit is tried only in a long soak. */
  @Test
  void aBundleOf4GiBUnpacked() throws Exception {
    Path past = platformJar("Past", 4, 0);
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(past)).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < bytes.limit() - 28; at++) {
      if (bytes.getInt(at) == 0x02014b50) {
        bytes.putInt(at + 24, (1 << 30) + 1);
      }
    }
    Files.write(past, bytes.array());
    assertThat(plinth("platform", "list").out()).contains("4 GiB");
    if (System.getProperty("plinth.soak") != null) {
      platformJar("At", 3, 4095);
      assertThat(plinth("platform", "list").out()).containsPattern("At .* active");
    }
  }

  @Test
  void archivesNested8Deep() throws Exception {
    byte[] archive = new BundleJar().file("note.txt", "Heron").bytes();
    for (int depth = 2; depth <= 8; depth++) {
      archive = new BundleJar().file("inner.zip", archive).bytes();
    }
    plinth("audit", Files.write(root.resolve("at.zip"), archive), "--confidential", "Heron")
        .expect(1);
    plinth(
            "audit",
            new BundleJar().file("inner.zip", archive).writeTo(root.resolve("past.zip")),
            "--confidential",
            "Heron")
        .expect(2);
  }

  @Test
  void aChainOf32ParentsAndANameOf64Letters() throws Exception {
    for (int i = 1; i <= 33; i++) {
      BundleJar.platform("P" + i, "IniParent=P" + (i - 1))
          .writeTo(root.resolve("Platforms/" + i + ".jar"));
    }
    BundleJar.platform("a".repeat(64)).writeTo(root.resolve("Platforms/at.jar"));
    BundleJar.platform("b".repeat(65)).writeTo(root.resolve("Platforms/past.jar"));
    assertThat(plinth("platform", "diag").expect(1).out().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("P33").contains("limit of 32"),
            line -> assertThat(line).startsWith("past").contains("at most 64"));
  }

  @Test
  void aBlueprintClassOf100000Nodes() throws Exception {
    plinth("blueprint", "check", chain("At", 100_000)).expect(0);
    Outcome refused = plinth("blueprint", "check", chain("Past", 100_001));
    assertThat(refused.status()).isNotZero();
    assertThat(refused.out() + refused.err()).contains("blueprint-limit");
  }

  /** An event and then Sequence nodes, each of which runs the next. */
  private Path chain(String name, int nodes) throws Exception {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < nodes; i++) {
      text.append(
          "Begin Object Class=/Script/BlueprintGraph.K2Node_%s Name=\"N%d\"\n"
              .formatted(i == 0 ? "CustomEvent" : "ExecutionSequence", i));
      String pin =
          "CustomProperties Pin (PinId=%s,PinName=\"%s\",%sPinType.PinCategory=\"exec\",LinkedTo=(N%d %s,),)\n";
      text.append(
          i == 0 ? "CustomFunctionName=\"Go\"\n" : pin.formatted("A", "execute", "", i - 1, "B"));
      text.append(
          pin.formatted("B", i == 0 ? "then" : "then_0", "Direction=\"EGPD_Output\",", i + 1, "A"));
      text.append("End Object\n");
    }
    return Files.writeString(root.resolve(name + ".t3d"), text);
  }

  /** A platform with so many entries in all, the last of which holds so many MiB of zeros. */
  private Path platformJar(String name, int entries, int mebibytes) throws Exception {
    Path jar = Files.createDirectories(root.resolve("Platforms")).resolve(name + ".jar");
    try (ZipInputStream platform =
            new ZipInputStream(new ByteArrayInputStream(BundleJar.platform(name).bytes()));
        ZipOutputStream zip =
            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (ZipEntry entry; (entry = platform.getNextEntry()) != null; ) {
        zip.putNextEntry(new ZipEntry(entry.getName()));
        platform.transferTo(zip);
      }
      for (int i = 2; i < entries; i++) {
        ZipEntry entry = new ZipEntry("data/" + i);
        if (mebibytes == 0) {
          entry.setMethod(ZipEntry.STORED);
          entry.setSize(0);
          entry.setCrc(0);
        }
        zip.putNextEntry(entry);
      }
      byte[] zeros = new byte[1 << 20];
      for (int i = 0; i < mebibytes; i++) {
        zip.write(zeros);
      }
    }
    return jar;
  }
}
