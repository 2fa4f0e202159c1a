package dev.plinth.staging.audit;

import static dev.plinth.staging.audit.ArchivesTest.compressed;
import static dev.plinth.staging.audit.ArchivesTest.zip;
import static dev.plinth.staging.audit.Audits.found;
import static dev.plinth.staging.audit.Audits.gaps;
import static dev.plinth.testing.Packing.ENCRYPTED;
import static dev.plinth.testing.Packing.OODLE;
import static dev.plinth.testing.Packing.STORED;
import static dev.plinth.testing.Packing.ZLIB;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.testing.Git;
import dev.plinth.testing.PakDraft;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContainersTest {
  @TempDir Path top;

  @Test
  void readsTheMountPointTheNamesAndTheEntriesOfAPak() throws Exception {
    PakDraft pak =
        new PakDraft(11)
            .mountedAt("../../../ToyGame/")
            .file("NotForLicensees/a.txt", STORED, "")
            .file("Maps/ToyMap.umap", STORED, "")
            .file("Config/a.ini", ZLIB, " ".repeat(65_530) + "\nbIsToy=1")
            .file("b.zip", ZLIB, zip("c", new PakDraft(5).bytes()))
            .file("d.pak", ZLIB, new PakDraft(8).file("e", ZLIB, "LogToy").bytes());
    Report report = audit("a.pak", pak.bytes());
    assertThat(found(report))
        .containsExactly(
            "a.pak!/ToyGame/ name ToyGame",
            "a.pak!/ToyGame/Config/a.ini content bIsToy",
            "a.pak!/ToyGame/Maps/ToyMap.umap name ToyMap",
            "a.pak!/ToyGame/NotForLicensees restricted NotForLicensees",
            "a.pak!/ToyGame/d.pak!/e content LogToy");
    assertThat(report.gaps())
        .singleElement()
        .asString()
        .contains("b.zip!/c", "a pak under another name");
  }

  @Test
  void aPakIsReadInAnArchiveInHistoryInTheIndexAndUnderAnotherName() throws Exception {
    byte[] pak = new PakDraft(11).file("e", ZLIB, "LogToy").bytes();
    Git git = Git.init(top);
    Files.write(top.resolve("old.pak"), pak);
    git.commit("Add");
    Files.move(top.resolve("old.pak"), top.resolve("a.pak.bak"));
    Files.write(top.resolve("b.zip"), zip("b.PAK", pak));
    Files.write(top.resolve("c.pak.gz"), compressed("gz", pak));
    Report report = Audits.of(top);
    assertThat(found(report))
        .containsExactly(
            "a.pak.bak!/e content LogToy",
            "b.zip!/b.PAK!/e content LogToy",
            "c.pak.gz!/e content LogToy",
            "old.pak!/e content LogToy");
    assertThat(report.gaps()).isEmpty();
    git.run("add", Files.write(top.resolve("new.pak"), pak));
    assertThat(found(Audits.staged(top))).containsExactly("new.pak!/e content LogToy");
  }

  @Test
  void unreadEntriesAreCountedAndTheRestIsStillAudited() throws Exception {
    PakDraft pak =
        new PakDraft(11)
            .file("ToyOne", OODLE, "a literal ToyRun")
            .file("two", OODLE, "1234")
            .file("ToyThree", ENCRYPTED, "12345678")
            .file("four", ZLIB, "LogToy");
    byte[] bytes = pak.bytes();
    Report report = audit("a.pak", bytes);
    assertThat(found(report))
        .containsExactly(
            "a.pak content ToyRun",
            "a.pak!/ToyOne name ToyOne",
            "a.pak!/ToyThree name ToyThree",
            "a.pak!/four content LogToy");
    assertThat(report.findings().getFirst().offset()).isEqualTo(latin(bytes).indexOf("ToyRun"));
    assertThat(report.gaps().stream().map(gap -> gap.entries() + " " + gap.problem().cause()))
        .containsExactly(
            "2 it is compressed with Oodle: 2 of 4 entries (166 bytes) unread",
            "1 it is encrypted: 1 of 4 entries (61 bytes) unread");
    assertThat(report.status()).isEqualTo(2);
  }

  @Test
  void anAllowedEntryNeedNotBeRead() throws Exception {
    Audits.write(
        top,
        "Platforms/Toy/Config/DataDrivenPlatformInfo.ini",
        "[DataDrivenPlatformInfo]\nbIsConfidential=true\n[Audit]\nAllowedPaths=*.bk2, Platforms/");
    Files.write(
        top.resolve("a.zip"), zip("a.pak", new PakDraft(11).file("b.bk2", OODLE, "1").bytes()));
    assertThat(Audits.of(top).gaps()).isEmpty();
  }

  @Test
  void bytesOfNoEntryAreSearchedAndOnlyPaddingPasses() throws Exception {
    PakDraft pak = new PakDraft(9).file("a", STORED, "a").stray(new byte[4000]);
    assertThat(audit("a.pak", pak.bytes()).status()).isZero();
    Report report = audit("a.pak", pak.stray("LogToy".getBytes(ISO_8859_1)).bytes());
    assertThat(found(report)).containsExactly("a.pak content LogToy");
    assertThat(report.gaps()).singleElement().asString().contains("4006 of its bytes belong to no");
  }

  @Test
  void aPakThatCannotBeListedIsStillSearchedAsBytes() throws Exception {
    byte[] later = new PakDraft(13).file("a", STORED, "LogToy ").bytes();
    Report report = audit("a.pak", later);
    assertThat(found(report)).containsExactly("a.pak content LogToy");
    assertThat(report.gaps()).singleElement().asString().contains("version 13");
    assertThat(audit("a.pak", Arrays.copyOf(later, 90)).gaps()).asString().contains("cut off");
  }

  @Test
  void aDamagedEntryHarmsOnlyItself() throws Exception {
    byte[] pak = new PakDraft(11).file("a", STORED, "first").file("b", ZLIB, "LogToy").bytes();
    Report report = audit("a.pak", latin(pak).replace("first", "frost").getBytes(ISO_8859_1));
    assertThat(found(report)).containsExactly("a.pak!/b content LogToy");
    assertThat(gaps(report)).containsExactly("a.pak!/a audit-unreadable");
    assertThat(report.gaps().getFirst().entries()).isOne();
  }

  @Test
  void aBombIsRefusedAsDeclaredAndHeldToWhatWasDeclared() throws Exception {
    assertThat(gaps(audit("a.pak", declaring(5L << 30)))).containsExactly("a.pak audit-limit");
    assertThat(audit("a.pak", declaring(10)).gaps()).asString().contains("larger than its");
  }

  @Test
  void aContainerOnDiskMayUnpackToMoreThanAZip() throws Exception {
    Budget budget = new Budget();
    budget.allowFor(30L << 30);
    budget.spendEntries(1_000_000);
    budget.spendBytes(90L << 30);
    assertThatThrownBy(() -> budget.spendBytes(200L << 30)).isInstanceOf(Budget.Exceeded.class);
  }

  @Test
  void sharesALargePakAmongTheCoresAndLosesNothing() throws Exception {
    byte[] noise = new byte[300_000];
    new Random(3).nextBytes(noise);
    System.arraycopy(" LogToy ".getBytes(ISO_8859_1), 0, noise, 290_000, 8);
    PakDraft pak = new PakDraft(11);
    for (int i = 0; i < 30; i++) {
      pak.file(i + ".uexp", STORED, noise);
    }
    Report report = audit("a.pak", pak.bytes());
    assertThat(report.findings()).hasSize(30).allMatch(found -> found.offset() == 290_004);
    assertThat(report.gaps()).isEmpty();
  }

  /** A megabyte of zeros under another size, in an index whose hash is unset. */
  private static byte[] declaring(long size) throws Exception {
    byte[] pak = new PakDraft(7).file("bomb", ZLIB, new byte[1 << 20]).bytes();
    ByteBuffer bytes = ByteBuffer.wrap(pak).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putLong(16, size).putLong(latin(pak).indexOf("bomb\0") + 21, size);
    return bytes.put(pak.length - 20, new byte[20]).array();
  }

  private static String latin(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  private Report audit(String name, byte[] content) throws Exception {
    Files.write(top.resolve(name), content);
    return Audits.of(top);
  }
}
