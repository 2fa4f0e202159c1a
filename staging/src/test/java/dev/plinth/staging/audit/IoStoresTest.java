package dev.plinth.staging.audit;

import static dev.plinth.staging.audit.Audits.found;
import static dev.plinth.testing.Packing.ENCRYPTED;
import static dev.plinth.testing.Packing.OODLE;
import static dev.plinth.testing.Packing.STORED;
import static dev.plinth.testing.Packing.ZLIB;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Git;
import dev.plinth.testing.IoStoreDraft;
import dev.plinth.testing.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IoStoresTest {
  @TempDir Path top;

  @Test
  void readsEveryPartitionOnceWhateverTheNames() throws Exception {
    store().nextPartition().file("b", ZLIB, "ToyTwo").writeTo(top, "a_s1");
    Files.write(top.resolve("B.UTOC"), store().utoc());
    Files.write(top.resolve("B.UCAS"), store().ucas(0));
    Report report = Audits.of(top);
    assertThat(found(report))
        .containsExactly(
            "B.UTOC!/Game/a content LogToy",
            "a_s1.utoc!/Game/a content LogToy",
            "a_s1.utoc!/Game/b content ToyTwo");
    assertThat(report.gaps()).isEmpty();
    assertThat(report.files()).isEqualTo(5 + 3);
  }

  @Test
  void findsTheOtherHalfInAZipAndInATarOfEitherOrder(@TempDir Path loose) throws Exception {
    store().writeTo(loose, "a");
    Launcher tar = Launcher.of(Checkout.program("tar"), "-C", loose, "-czf");
    tar.run(top.resolve("1.tgz"), "a.utoc", "a.ucas").expect(0);
    tar.run(top.resolve("2.tgz"), "a.ucas", "a.utoc").expect(0);
    new BundleJar()
        .file("a.utoc", store().utoc())
        .file("a.ucas", store().ucas(0))
        .writeTo(top.resolve("3.zip"));
    Report report = Audits.of(top);
    assertThat(found(report))
        .containsExactly(
            "1.tgz!/a.utoc!/Game/a content LogToy",
            "2.tgz!/a.utoc!/Game/a content LogToy",
            "3.zip!/a.utoc!/Game/a content LogToy");
    assertThat(report.gaps()).isEmpty();
  }

  @Test
  void findsTheOtherHalfInACommitAndInTheIndexThoughItDidNotChange() throws Exception {
    Git git = Git.init(top);
    Path folder = Files.createDirectory(top.resolve("My Paks"));
    new IoStoreDraft(8, "Game").file("a", STORED, "LogCat").writeTo(folder, "a");
    git.commit("Add");
    new IoStoreDraft(8, "Game").file("a", STORED, "LogToy").writeTo(folder, "a");
    git.run("add", ".");
    assertThat(git.run("diff", "--cached", "--name-only")).isEqualTo("My Paks/a.ucas");
    Report staged = Audits.staged(top);
    assertThat(found(staged)).containsExactly("My Paks/a.utoc!/Game/a content LogToy");
    assertThat(staged.gaps()).isEmpty();
    String commit = git.commit("Change");
    git.run("rm", "-r", ".");
    Report past = Audits.of(top);
    assertThat(past.findings()).singleElement().matches(each -> commit.startsWith(each.commit()));
    assertThat(past.gaps()).isEmpty();

    Files.write(Files.createDirectory(folder).resolve("b.ucas"), new byte[1]);
    git.run("add", ".");
    assertThat(causes(Audits.staged(top)))
        .containsExactly("My Paks/b.ucas: its .utoc is absent (1 bytes)");
  }

  @Test
  void aHalfWithoutTheOtherSaysSo() throws Exception {
    Files.write(top.resolve("a.utoc"), new IoStoreDraft(8, "Toy").file("a", STORED, "1").utoc());
    Files.write(top.resolve("b.ucas"), new IoStoreDraft(8, "").file("a", STORED, "LogToy").ucas(0));
    store().writeTo(top, "c");
    Files.writeString(top.resolve("c_s1.ucas"), "one too many");
    store().writeTo(top, "d");
    Files.writeString(top.resolve("d.ucas"), "version https://git-lfs.github.com/spec/v1\n");
    Report report = Audits.of(top);
    assertThat(found(report)).contains("a.utoc!/Toy/a name Toy", "b.ucas content LogToy");
    assertThat(causes(report))
        .contains(
            "a.utoc: a.ucas is not beside it",
            "a.utoc: its .ucas is absent or cut off: 1 of 1 entries (1 bytes) unread",
            "b.ucas: its .utoc is absent (16 bytes)",
            "c_s1.ucas: its .utoc is absent (12 bytes)",
            "d.ucas: it stands for a Git LFS object that is not here");
  }

  @Test
  void whatIsNotReadGivesNoVerdict() throws Exception {
    store()
        .file("Toy", OODLE, "12")
        .stray("no entry has this ToyWord".getBytes(UTF_8))
        .writeTo(top, "a");
    new IoStoreDraft(8, "Toy").file("a", ENCRYPTED, "123").writeTo(top, "b");
    Report report = Audits.of(top);
    assertThat(found(report))
        .containsExactly(
            "a.ucas content ToyWord", "a.utoc!/Game/Toy name Toy", "a.utoc!/Game/a content LogToy");
    assertThat(causes(report))
        .containsExactly(
            "a.ucas: 39 of its bytes belong to no entry or table",
            "a.utoc: it is compressed with Oodle: 1 of 2 entries (2 bytes) unread",
            "b.utoc: it is encrypted: 1 of 1 entries (3 bytes) unread",
            "b.utoc: its names are encrypted");
  }

  private static IoStoreDraft store() throws IOException {
    return new IoStoreDraft(8, "Game").file("a", ZLIB, "LogToy");
  }

  private static List<String> causes(Report report) {
    return report.gaps().stream()
        .map(gap -> gap.problem().file() + ": " + gap.problem().cause())
        .toList();
  }
}
