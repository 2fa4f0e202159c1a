package dev.plinth.staging.audit;

import static dev.plinth.staging.audit.Audits.found;
import static dev.plinth.staging.audit.Audits.gaps;
import static dev.plinth.staging.audit.Audits.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Git;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
  @TempDir Path top;
  @TempDir Path other;
  private Git git;

  @BeforeEach
  void start() throws Exception {
    git = Git.init(top);
    write(top, "a.txt", "clean\n");
    git.commit("Start");
  }

  @Test
  void findsWhatWasDeletedOnceAndInItsFirstCommit() throws Exception {
    write(top, "a.txt", "LogToy\n");
    String first = git.commit("Add");
    write(top, "a.txt", "moved down\nLogToy\n");
    write(top, "ToyNotes.txt", "");
    git.commit("Move");
    write(top, "a.txt", "clean again\n");
    Files.delete(top.resolve("ToyNotes.txt"));
    git.commit("Clean");
    git.run("gc", "--quiet");
    Report report = Audits.of(top);
    assertThat(found(report)).containsExactly("ToyNotes.txt name ToyNotes", "a.txt content LogToy");
    assertThat(first).startsWith(report.findings().getLast().commit());
    assertThat(report.commits()).isEqualTo(4);
  }

  @Test
  void findsMessagesTagsAndOtherBranches() throws Exception {
    git.run("tag", "-m", "For ToyTag", "v1");
    git.run("checkout", "-b", "toy-port");
    write(top, "b.txt", "ToyBranch");
    git.commit("Fix ToyMessage");
    git.run("checkout", "main");
    assertThat(found(Audits.of(top)))
        .containsExactlyInAnyOrder(
            ".git message ToyTag",
            ".git message ToyMessage",
            ".git/refs/heads/toy-port name toy",
            "b.txt content ToyBranch");
  }

  @Test
  void aFileIsJudgedAtEachPathThatItEverHad() throws Exception {
    write(top, "Platforms/Toy/b.txt", "LogToy");
    git.commit("Private");
    assertThat(Audits.of(top, null, true).status()).isZero();
    git.run("mv", "Platforms/Toy/b.txt", "b.txt");
    git.commit("Slip");
    git.run("mv", "b.txt", "Platforms/Toy/b.txt");
    git.commit("Undo");
    assertThat(found(Audits.of(top, null, true))).containsExactly("b.txt content LogToy");
  }

  @Test
  void readsBareClonesAndWorkTrees() throws Exception {
    git.commit("ToyMessage");
    git.run("clone", "--bare", top, other.resolve("bare.git"));
    git.run("worktree", "add", other.resolve("second"));
    assertThat(found(Audits.of(other)))
        .containsExactly("bare.git/.git message ToyMessage", "second/.git message ToyMessage");
  }

  @Test
  void aShallowHistoryIsNoPass() throws Exception {
    git.commit("Second");
    git.run("clone", "--depth", 1, top.toUri(), other);
    assertThat(gaps(Audits.of(other))).containsExactly(".git audit-shallow");
  }

  @Test
  void aLargeFileIsReadFromItsStoreAndIsAGapWithoutIt() throws Exception {
    String id = "ab".repeat(32);
    write(
        top, "big", "version https://git-lfs.github.com/spec/v1\noid sha256:" + id + "\nsize 6\n");
    git.commit("Add");
    Files.delete(top.resolve("big"));
    assertThat(gaps(Audits.of(top))).containsExactly("big audit-unreadable");
    write(top, ".git/lfs/objects/ab/ab/" + id, "LogToy");
    assertThat(found(Audits.of(top))).containsExactly("big content LogToy");
  }

  @Test
  void stagedMeansWhatTheNextCommitAdds() throws Exception {
    write(top, "a.txt", "ToyOld\n");
    git.commit("Old");
    assertThat(gaps(Audits.staged(top))).containsExactly(" audit-empty");
    write(top, "a.txt", "ToyNew\nToyOld\n");
    write(top, "Platforms/Toy/own.txt", "ToyOwn");
    git.run("add", ".");
    write(top, "a.txt", "ToyUnstaged\n");
    assertThat(found(Audits.staged(top))).containsExactly("a.txt content ToyNew");
    git.commit("New");
    git.run("rm", "a.txt");
    assertThat(Audits.staged(top).status()).isZero();
  }
}
