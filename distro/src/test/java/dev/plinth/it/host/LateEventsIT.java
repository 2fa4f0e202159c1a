package dev.plinth.it.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.deploy.State;
import dev.plinth.testing.BundleJar;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Changes that cause no event in a watched folder, as when a copier lets go of its file. */
class LateEventsIT extends HostFixture {

  @Test
  void anUnreadableJarIsTriedAgain() throws Exception {
    Path jar = Files.createDirectory(root.resolve("far")).resolve("toy.jar");
    Path between = Files.createDirectory(root.resolve("near")).resolve("toy.jar");
    Files.createSymbolicLink(platforms.resolve("toy.jar"), Files.createSymbolicLink(between, jar));
    assertThat(await("toy.jar", State.REJECTED).problem().orElseThrow().code())
        .isEqualTo("bundle-unreadable");

    BundleJar.platform("Toy").writeTo(jar);
    await("toy.jar", State.ACTIVE);
  }

  @Test
  void waitLooksAtTheFileBeforeItCallsItRejected() throws Exception {
    Path jar = Files.writeString(Files.createDirectory(root.resolve("far")).resolve("a"), "PK");
    Files.createLink(platforms.resolve("toy.jar"), jar);
    await("toy.jar", State.REJECTED);

    Path whole = BundleJar.platform("Toy").writeTo(root.resolve("far/whole.jar"));
    Files.write(jar, Files.readAllBytes(whole));

    PrintWriter unread = new PrintWriter(Writer.nullWriter());
    assertThat(host.execute(List.of("platform", "wait", "toy.jar"), unread, unread)).isZero();
  }
}
