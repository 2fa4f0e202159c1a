package dev.plinth.it.staging;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Git;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditIT {
  private final String name = randomName(11);
  private Studio studio;

  static String randomName(long seed) {
    StringBuilder name = new StringBuilder("Q");
    new Random(seed).ints(7, 'a', 'z' + 1).forEach(name::appendCodePoint);
    return name.toString();
  }

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
  }

  @Test
  void findsARandomNameInEveryPlaceAndNeverPrintsIt() throws Exception {
    // A missing import keeps the platform waiting, and its terms count all the same.
    studio.drop("secret.jar", BundleJar.platform(name, "bIsConfidential=true").imports("absent"));
    Git git = Git.init(studio.project);
    Path gone = studio.write("gone.txt", "Log" + name);
    git.commit("Port to " + name);
    Files.delete(gone);
    git.commit("Tidy");
    studio.write(name + "Notes.txt", "");
    studio.write(name.toLowerCase(Locale.ROOT) + "/plain.txt", "");
    studio.write("utf8.txt", "é", "#if PLATFORM_" + name.toUpperCase(Locale.ROOT));
    Files.writeString(studio.project.resolve("utf16.txt"), "\n\n" + name, UTF_16);
    Files.writeString(studio.project.resolve("native.bin"), "\0\1" + name + "PlatformTime\0");
    byte[] code = new BundleJar().code("class A { int on" + name + "; }").bytes();
    Path zip = new BundleJar().file("inner.jar", code).writeTo(studio.top.resolve("outer.zip"));
    Launcher.of(Checkout.program("tar"), "-czf", studio.project.resolve("a.tgz"), "-C", studio.top)
        .run(zip.getFileName())
        .expect(0);
    Path home = Files.createDirectory(studio.top.resolve("home"));
    Path sarif = studio.top.resolve("audit.sarif");
    Map<String, String> before = Studio.contents(studio.project);

    Outcome outcome =
        studio
            .launcher()
            .in(studio.project)
            .env("XDG_CONFIG_HOME", home)
            .run("audit", ".", "--json", "--sarif", sarif)
            .expect(1);

    assertThat(outcome.json().getAsJsonArray().asList())
        .extracting(found -> found.getAsJsonObject())
        .extracting(
            found ->
                found.get("file").getAsString()
                    + " "
                    + found.get("where").getAsString()
                    + " "
                    + found.get("line"))
        .containsExactly(
            "***Notes.txt name 0",
            "a.tgz!/outer.zip!/inner.jar!/A.class content 0",
            "native.bin content 0",
            "*** name 0",
            "utf16.txt content 3",
            "utf8.txt content 2",
            ".git message 5",
            "gone.txt content 1");
    assertThat(outcome.out() + outcome.err() + Files.readString(sarif))
        .doesNotContainIgnoringCase(name);
    assertThat(
            JsonParser.parseString(Files.readString(sarif))
                .getAsJsonObject()
                .getAsJsonArray("runs")
                .get(0)
                .getAsJsonObject()
                .getAsJsonArray("results"))
        .hasSize(8);
    assertThat(Studio.contents(studio.project)).isEqualTo(before);
    assertThat(home).isEmptyDirectory();
    assertThat(studio.run("audit", studio.project, "--reveal").expect(1).out())
        .contains("Log" + name);
    studio.run("audit", studio.project, "--for", name).expect(0);
  }

  @Test
  void takesTermsFromAJarThatIsNotInstalled() throws Exception {
    Path jar =
        BundleJar.platform(name, "[Audit]", "CodeNames=Heron")
            .writeTo(studio.top.resolve("rules.jar"));
    Path file = studio.write("a.txt", "Password=hunter2 on Heron");
    assertThat(studio.run("audit", file).expect(2).err()).contains("[audit-no-rules]");
    assertThat(studio.run("audit", file, "--rules", jar).expect(1).out())
        .contains("a.txt:1: Password=", "on ***")
        .doesNotContain("hunter2");
    assertThat(studio.run("audit", studio.top.resolve(name), "--rules", jar).expect(2).err())
        .contains("[path-absent]")
        .doesNotContain(name);
  }

  @Test
  void aPlatformThatCannotBeReadIsNoPass() throws Exception {
    Path file = studio.write("a.txt", "clean");
    studio.drop("half.jar", BundleJar.platform("Half"));
    Files.writeString(studio.root.resolve("Platforms/notes.txt"), "no platform");
    studio.run("audit", file, "--confidential", name).expect(0);
    Files.writeString(studio.root.resolve("Platforms/half.jar"), "PK");
    assertThat(studio.run("audit", file, "--confidential", name).expect(2).err())
        .contains("[audit-rules]");
  }

  @Test
  void refusesBombsInASmallHeap() throws Exception {
    byte[] leaf = zip(1, new byte[1 << 20]);
    int directory = new String(leaf, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
    ByteBuffer.wrap(leaf).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + 24, 0xF0000000);
    Files.write(studio.project.resolve("large.zip"), zip(16, zip(16, zip(16, leaf))));
    Files.write(studio.project.resolve("many.zip"), zip(200_001, new byte[0]));
    Outcome outcome =
        studio
            .launcher()
            .env("PLINTH_JAVA_OPTS", "-Xmx256m")
            .run("audit", studio.project, "--confidential", name);
    assertThat(outcome.expect(2).err())
        .contains(
            "large.zip: it is past the limit of 4 GiB",
            "many.zip: it is past the limit of 200,000 entries");
  }

  @Test
  void theDocumentedHookStopsALeakAndNothingElse() throws Exception {
    Matcher hook =
        Pattern.compile("```sh\n(#!/bin/sh\n.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Checkout.top().resolve("docs/confidentiality.md")));
    assertThat(hook.find()).isTrue();
    Git git = Git.init(studio.project);
    studio.write(
        "Platforms/Toy/Config/DataDrivenPlatformInfo.ini",
        "[DataDrivenPlatformInfo]",
        "bIsConfidential=true");
    studio.write("a.txt", "clean");
    assertThat(studio.write(".git/hooks/pre-commit", hook.group(1)).toFile().setExecutable(true))
        .isTrue();
    git.launcher()
        .env("PATH", Checkout.installation().resolve("bin") + ":" + System.getenv("PATH"));
    git.commit("Start");
    studio.write("a.txt", "LogToy");
    // With --all, git shows the hook an index of its own.
    assertThat(git.launcher().run("commit", "--all", "--message", "Leak").expect(1).err())
        .contains("a.txt:1: Log***");
  }

  private static byte[] zip(int entries, byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < entries; i++) {
        zip.putNextEntry(new ZipEntry("e" + i));
        zip.write(content);
      }
    }
    return bytes.toByteArray();
  }
}
