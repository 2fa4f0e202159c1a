package dev.plinth.porting.verify;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Table;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployments;
import dev.plinth.deploy.State;
import dev.plinth.ini.IniText;
import dev.plinth.internal.code.Manifests;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.PlatformInfo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * What is wrong with a platform's jar.
 *
 * @param parts the HAL parts that the jar itself gives
 */
public record Verification(
    boolean ok,
    String name,
    String version,
    boolean confidential,
    List<String> parts,
    List<Problem> problems) {
  /** The host's own checks come first, so that this and a drop can never disagree. */
  public static Verification of(Engine engine, Path jar) throws IOException {
    if (Files.isDirectory(jar)) {
      throw new PlinthException("usage", jar + " is a folder", "give the jar that its build makes");
    }
    Deployment examined = engine.service(Deployments.class).examine(jar);
    List<Problem> problems = new ArrayList<>(examined.problem().stream().toList());
    List<String> parts = List.of();
    if (examined.kind() != Deployment.Kind.PLATFORM) {
      problems.add(
          new Problem(
              "bundle-header",
              jar.toString(),
              0,
              "its manifest has no " + Descriptor.HEADER,
              "add that header with the platform's name; a library needs none, and is not verified"));
    } else if (examined.state() != State.REJECTED) {
      PlatformInfo info = examined.info().orElseThrow();
      relatives(engine, info).ifPresent(problem -> problems.add(problem.at(jar.toString(), 0)));
      try (JarFile file = new JarFile(jar.toFile(), false)) {
        problems.addAll(descriptor(file));
        JarClasses classes = new JarClasses(file);
        PartChecks checks = new PartChecks(info.name(), classes);
        parts = checks.parts();
        problems.addAll(checks.problems());
        Attributes manifest = Manifests.of(file).getMainAttributes();
        problems.addAll(new LinkageCheck(classes, manifest).problems(checks.classNames()));
        problems.addAll(NativeClauses.problems(manifest, systems(engine), jar.toString()));
      }
    }
    return new Verification(
        problems.isEmpty(),
        examined.name(),
        examined.version(),
        examined.confidential(),
        parts,
        problems);
  }

  /** One line a problem, or one that says all is well. */
  public String text() {
    if (ok) {
      String hal =
          parts.isEmpty() ? "no HAL part of its own" : "HAL parts: " + String.join(", ", parts);
      return "%s %s is sound (%s; %s)"
          .formatted(name, version, confidential ? "confidential" : "public", hal);
    }
    return String.join(
        "\n", problems.stream().map(problem -> Table.printable(problem.toString())).toList());
  }

  /** Platforms are called after their systems. */
  private static List<String> systems(Engine engine) {
    return engine.platforms().all().stream()
        .filter(platform -> !platform.isConfidential())
        .map(platform -> platform.name().toString())
        .toList();
  }

  private static Optional<Problem> relatives(Engine engine, PlatformInfo info) {
    if (info.iniParent().equals(Optional.of(info.name()))
        || info.borrowsHalFrom().equals(Optional.of(info.name()))) {
      return Optional.of(
          Problem.of("chain-cycle", "it is its own parent or lender", "name another platform"));
    }
    return info.borrowsHalFrom()
        .filter(
            lender ->
                engine.platforms().all().stream()
                    .noneMatch(platform -> platform.name().equals(lender)))
        .map(
            lender ->
                Problem.of(
                    "hal-lender-absent",
                    "it borrows the HAL of " + lender + ", which is not active",
                    "drop " + lender + " into Platforms/"));
  }

  private static List<Problem> descriptor(JarFile file) throws IOException {
    List<Problem> problems = new ArrayList<>();
    for (JarEntry entry : Collections.list(file.entries())) {
      if (entry.getName().equalsIgnoreCase(Descriptor.PATH)) {
        String place = file.getName() + "!/" + entry.getName();
        try (InputStream in = file.getInputStream(entry)) {
          problems.addAll(DescriptorLint.of(IniText.read(in, place).text(), place));
        }
      }
    }
    return problems;
  }
}
