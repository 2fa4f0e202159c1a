package dev.plinth.it.whole;

import static dev.plinth.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.deploy.Deployment;
import dev.plinth.host.Host;
import dev.plinth.internal.Folders;
import dev.plinth.paths.AtomicFile;
import dev.plinth.platform.Platform;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every feature must take the same platforms for confidential, wherever their descriptors lie. */
class AgreementIT {
  private static final List<String> NAMES =
      List.of("Alder", "Birch", "Cedar", "Dogwood", "Elmwood");
  private static final String DESCRIPTOR = "DataDrivenPlatformInfo.ini";

  @TempDir Path top;

  @Test
  void aPageHasNoPlatformThatBorrowsFromAConfidentialOne() throws Exception {
    Path project = top.resolve("Game");
    write(
        project.resolve("Config/Alder/" + DESCRIPTOR),
        "[DataDrivenPlatformInfo]\nbIsConfidential=true");
    write(
        project.resolve("Config/Birch/" + DESCRIPTOR),
        "[DataDrivenPlatformInfo]\nBorrowHalFrom=Alder");
    for (String name : List.of("Alder", "Birch", "Cedar", "Dogwood")) {
      write(project.resolve("Config/" + name + "/" + name + "Game.ini"), "[S]\nKey=" + name);
    }
    for (String name : List.of("Cedar", "Dogwood")) {
      write(project.resolve("Config/" + name + "/" + DESCRIPTOR), "[DataDrivenPlatformInfo]");
    }
    Launcher plinth = Launcher.plinth("--root", top, "--project", project);
    plinth.run("config", "matrix", "--html", top.resolve("page.html")).expect(0);
    assertThat(top.resolve("page.html")).content().contains("Cedar").doesNotContain("Birch");
    plinth.run("audit", top.resolve("page.html")).expect(0);
  }

  @Test
  void aRunningHostFollowsTheProjectsDescriptor() throws Exception {
    BundleJar.platform("Birch", "IniParent=Alder").writeTo(top.resolve("Platforms/birch.jar"));
    try (Host host =
        Host.builder().root(top).project(Files.createDirectory(top.resolve("Game"))).start()) {
      assertThat(host.engine().platforms().require("Birch").isConfidential()).isFalse();
      write(
          top.resolve("Game/Config/Alder/" + DESCRIPTOR),
          "[DataDrivenPlatformInfo]\nbIsConfidential=true");
      eventually(
          "Birch is confidential",
          () -> host.engine().platforms().require("Birch").isConfidential());
    }
  }

  @Property(seed = "12", tries = 40, shrinking = net.jqwik.api.ShrinkingMode.OFF)
  void theListConfigReportsAuditAndStageAgree(@ForAll long seed) throws Exception {
    Path root = Files.createTempDirectory("agreement");
    try {
      Set<String> secret = plant(root, new Random(seed));
      try (Host host =
          Host.builder().root(root).project(root.resolve("Game")).follow(false).start()) {
        for (Deployment row : host.deployments().list()) {
          assertThat(row.confidential())
              .as("the list, of %s", row)
              .isEqualTo(secret.contains(row.name()));
        }
        for (Platform platform : host.engine().platforms().all()) {
          assertThat(platform.isConfidential())
              .as("the registry, of %s", platform)
              .isEqualTo(secret.contains(platform.name().toString()));
        }
        assertThat(hiddenByConfig(host)).as("config").isEqualTo(secret);
        assertThat(hiddenByReports(host, root)).as("reports").isEqualTo(Set.of(secret));
        assertThat(hiddenByAudit(host, root)).as("the audit").isEqualTo(secret);
        assertThat(hiddenByStage(host, root)).as("a stage").isEqualTo(secret);
      }
    } finally {
      Folders.delete(root);
    }
  }

  /**
   * Writes up to two descriptors for each name, and works out from the manual's rule what is
   * secret.
   */
  private static Set<String> plant(Path root, Random random) throws IOException {
    BundleJar.platform("Plain").writeTo(root.resolve("Platforms/plain.jar"));
    write(root.resolve("Game/Content/names.txt"), String.join("\n", NAMES));
    Set<String> secret = new TreeSet<>();
    Set<String> bare = new TreeSet<>();
    Map<String, Set<String>> relatives = new HashMap<>();
    Map<String, Set<String>> lenders = new HashMap<>();
    for (String name : NAMES) {
      write(
          root.resolve("Game/Config/" + name + "/" + name + "Game.ini"),
          "[S]\nKey=" + name + "\nKey=again");
      List<Integer> places = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5));
      Collections.shuffle(places, random);
      int descriptors = random.nextInt(8) == 0 ? 0 : 1 + random.nextInt(2);
      if (descriptors == 0) {
        bare.add(name);
      }
      for (int place : places.subList(0, descriptors)) {
        String flag = List.of("true", "true ; NDA").get(random.nextInt(2));
        flag = random.nextInt(8) == 0 ? flag : "false";
        String relative = NAMES.get(random.nextInt(NAMES.size()));
        String link =
            List.of("IniParent", "BorrowHalFrom", "Other", "Other", "Other").get(random.nextInt(5));
        if (!flag.equals("false")) {
          secret.add(name);
        }
        if (!link.equals("Other")) {
          relatives.computeIfAbsent(name, _ -> new HashSet<>()).add(relative);
        }
        if (link.equals("BorrowHalFrom")) {
          lenders.computeIfAbsent(name, _ -> new HashSet<>()).add(relative);
        }
        describe(root, name, place, "bIsConfidential=" + flag + "\n" + link + "=" + relative);
      }
    }
    lenders.keySet().stream()
        .filter(name -> !Collections.disjoint(lenders.get(name), bare))
        .forEach(secret::add);
    for (int round = 0; round < NAMES.size(); round++) {
      relatives.forEach(
          (name, others) -> {
            if (!Collections.disjoint(others, secret)) {
              secret.add(name);
            }
          });
    }
    relatives.forEach(
        (heir, others) -> bare.removeIf(name -> others.contains(name) && !secret.contains(heir)));
    secret.addAll(bare);
    return secret;
  }

  private static void describe(Path root, String name, int place, String lines) throws IOException {
    if (place < 2) {
      BundleJar jar = BundleJar.platform(name, lines).version(place + 1 + ".0.0");
      (place == 0 ? jar : jar.imports("never.there"))
          .writeTo(root.resolve("Platforms/" + place + name + ".jar"));
    } else {
      String folder =
          List.of(
                  "Platforms/%s/Config/",
                  "Engine/Config/%s/", "Game/Config/%s/", "Game/Platforms/%s/Config/")
              .get(place - 2);
      write(
          root.resolve(folder.replace("%s", name) + DESCRIPTOR),
          "[DataDrivenPlatformInfo]\n" + lines);
    }
  }

  /** A confidential platform's saved config lies in its own folder. */
  private static Set<String> hiddenByConfig(Host host) {
    return those(
        name ->
            run(host, "config", "files", "Game", "--platform", name)
                .contains("Platforms/" + name + "/Saved/Config"));
  }

  private static Set<Set<String>> hiddenByReports(Host host, Path root) throws IOException {
    run(host, "config", "matrix", "--html", root.resolve("page.html").toString());
    String page = Files.readString(root.resolve("page.html"));
    String sarif = run(host, "config", "lint", "--sarif");
    return new HashSet<>(
        List.of(
            those(name -> !page.contains(name)),
            those(name -> !sarif.contains(name + "Game.ini"))));
  }

  private static Set<String> hiddenByAudit(Host host, Path root) {
    return those(run(host, "audit", "--reveal", root.resolve("Game/Content").toString())::contains);
  }

  private static Set<String> hiddenByStage(Host host, Path root) {
    String out =
        run(
            host,
            "stage",
            "--platform",
            "Plain",
            "--reveal",
            "--out",
            root.resolve("out").toString());
    return those(name -> out.matches("(?s).*names.txt:\\d: " + name + ".*"));
  }

  private static Set<String> those(Predicate<String> test) {
    return NAMES.stream().filter(test).collect(Collectors.toCollection(TreeSet::new));
  }

  private static String run(Host host, String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = host.execute(List.of(arguments), new PrintWriter(out), new PrintWriter(err));
    assertThat(status < 2 || err.toString().contains("[audit-no-rules]"))
        .as(err.toString())
        .isTrue();
    return out.toString();
  }

  private static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, (text + "\n").getBytes(UTF_8));
  }
}
