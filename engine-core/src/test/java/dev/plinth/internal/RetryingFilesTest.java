package dev.plinth.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Jimfs has the names and attributes of Windows but not its refusals, so the steps make those. */
class RetryingFilesTest {

  @AutoClose
  private final FileSystem windows =
      Jimfs.newFileSystem(
          Configuration.windows().toBuilder().setAttributeViews("dos", "acl").build());

  @AutoClose
  private final FileSystem unix =
      Jimfs.newFileSystem(Configuration.unix().toBuilder().setAttributeViews("posix").build());

  private Path readOnlyFile() throws IOException {
    return Files.setAttribute(Files.createFile(windows.getPath("object")), "dos:readonly", true);
  }

  private static RetryingFiles.Step<String> failing(IOException... failures) {
    Queue<IOException> left = new ArrayDeque<>(List.of(failures));
    return () -> {
      if (left.isEmpty()) {
        return "done";
      }
      throw left.remove();
    };
  }

  @Test
  void aReadOnlyMarkIsNoObstacle() throws IOException {
    Path file = readOnlyFile();

    RetryingFiles.run(
        file,
        () -> {
          if (Files.getAttribute(file, "dos:readonly").equals(true)) {
            throw new AccessDeniedException(file.toString());
          }
          return Files.deleteIfExists(file);
        });

    assertThat(file).doesNotExist();
  }

  @Test
  void aFileThatIsInUseForAMomentIsWaitedFor() throws IOException {
    RetryingFiles.Step<String> step =
        failing(new FileSystemException("a", null, "in use"), new AccessDeniedException("a"));

    assertThat(RetryingFiles.run(windows.getPath("a"), step)).isEqualTo("done");
  }

  @Test
  void aLastingRefusalIsReportedAndLeavesTheMark() throws IOException {
    Path file = readOnlyFile();
    AccessDeniedException refusal = new AccessDeniedException("object");

    assertThatThrownBy(
            () ->
                RetryingFiles.run(
                    file,
                    () -> {
                      throw refusal;
                    }))
        .isSameAs(refusal);
    assertThat(Files.getAttribute(file, "dos:readonly")).isEqualTo(true);
  }

  @Test
  void whatWaitingCannotMendIsNotTriedAgain() {
    assertThatThrownBy(
            () -> RetryingFiles.run(windows.getPath("a"), failing(new NoSuchFileException("a"))))
        .isInstanceOf(NoSuchFileException.class);
    assertThatThrownBy(
            () -> RetryingFiles.run(unix.getPath("a"), failing(new AccessDeniedException("a"))))
        .isInstanceOf(AccessDeniedException.class);
  }

  @Test
  void aNameThatNoFileCanHaveIsNotFound() throws IOException {
    assertThat(Folders.find(windows.getPath("C:\\work"), "what?")).isEmpty();
  }

  @Test
  void aPrivateFolderAndAllInItAdmitTheOwnerAlone() throws IOException {
    Path folder = Folders.createPrivate(windows.getPath("run"));

    AclFileAttributeView access = Files.getFileAttributeView(folder, AclFileAttributeView.class);
    assertThat(access.getAcl()).hasSize(1);
    assertThat(access.getAcl().getFirst().principal()).isEqualTo(access.getOwner());
    assertThat(access.getAcl().getFirst().flags())
        .containsExactlyInAnyOrder(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT);
  }
}
