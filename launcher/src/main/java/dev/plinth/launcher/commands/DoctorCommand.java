package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Subscription;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.hal.Hal;
import dev.plinth.hal.PlatformAudio;
import dev.plinth.hal.PlatformDisplay;
import dev.plinth.hal.Sound;
import dev.plinth.hal.Window;
import dev.plinth.launcher.framework.RunFolder;
import dev.plinth.paths.AtomicFile;
import dev.plinth.paths.Directories;
import dev.plinth.platform.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

/** {@code doctor}. */
@CommandLine.Command(
    description = {
      "Check the JDK, the display, the sound and the folders.",
      "A window opens for a moment. Exits 1 only for what would stop a game or a platform."
    },
    footer = "%nExample:%n  plinth doctor --project MyGame")
final class DoctorCommand implements Command {
  private static final String OK = "ok";
  private static final String NOTE = "note";
  private static final String BAD = "problem";

  record Finding(String check, String status, String detail) {}

  private interface Device {
    boolean isReal(Hal hal) throws IOException;
  }

  @Override
  public Result run(Invocation invocation) throws IOException, InterruptedException {
    Engine engine = invocation.engine();
    Directories directories = engine.directories();
    List<Finding> findings = new ArrayList<>();
    findings.add(
        new Finding("JDK", OK, Runtime.version() + " at " + System.getProperty("java.home")));
    findings.add(new Finding("Installation", OK, directories.home().toString()));
    findings.add(
        folder(
            "Drop folder",
            directories.dropFolder(),
            NOTE,
            "is read-only, so nothing can be dropped in"));
    findings.add(
        folder(
            "Saved folder",
            directories.saved(),
            BAD,
            "cannot be written; set -Dplinth.userDir in PLINTH_JAVA_OPTS"));
    findings.add(
        new Finding(
            "Private folder",
            OK,
            String.valueOf(engine.service(RunFolder.class).path().getParent())));
    findings.add(platforms(Entries.all(engine)));
    Optional<Platform> host = engine.platforms().host();
    if (host.isEmpty()) {
      findings.add(
          new Finding(
              "Host platform",
              BAD,
              "no public platform runs on this machine; drop one into "
                  + directories.dropFolder()));
    } else {
      findings.add(new Finding("Host platform", OK, host.get().name().toString()));
      // The findings say what the platform would warn of.
      try (Subscription _ = engine.logs().redirectConsole(_ -> {})) {
        findings.add(
            device(
                "Display",
                host.get(),
                DoctorCommand::hasScreen,
                "a window opens",
                "none; games run offscreen"));
        findings.add(
            device(
                "Audio",
                host.get(),
                DoctorCommand::hasSound,
                "the default output opens",
                "none; games run silent"));
      }
    }
    Table table = new Table();
    findings.forEach(finding -> table.row(finding.check, finding.status, finding.detail));
    return Result.of(findings, table::toString)
        .answering(findings.stream().noneMatch(finding -> finding.status.equals(BAD)));
  }

  private static Finding folder(String check, Path folder, String ifReadOnly, String consequence) {
    Path existing = folder;
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    return !Files.isDirectory(existing) || AtomicFile.isReadOnly(existing)
        ? new Finding(check, ifReadOnly, folder + " " + consequence)
        : new Finding(check, OK, folder.toString());
  }

  private static Finding platforms(List<Deployment> all) {
    long unwell =
        all.stream()
            .filter(entry -> entry.state() != State.ACTIVE && entry.state() != State.SHADOWED)
            .count();
    return unwell == 0
        ? new Finding("Dropped files", OK, all.size() + ", all healthy")
        : new Finding(
            "Dropped files",
            BAD,
            unwell + " of " + all.size() + " cannot be used; see 'plinth platform diag'");
  }

  private static Finding device(
      String check, Platform host, Device device, String present, String absent) {
    try {
      return device.isReal(host.hal())
          ? new Finding(check, OK, present)
          : new Finding(check, NOTE, absent);
    } catch (PlinthException e) {
      return new Finding(check, BAD, e.problem().sentence());
    } catch (IOException e) {
      return new Finding(check, BAD, String.valueOf(e.getMessage()));
    }
  }

  private static boolean hasScreen(Hal hal) throws IOException {
    try (Window window =
        hal.get(PlatformDisplay.class).open(new PlatformDisplay.Mode("Plinth", 64, 64, false))) {
      return window.isOnScreen();
    }
  }

  private static boolean hasSound(Hal hal) throws IOException {
    Optional<PlatformAudio> audio = hal.find(PlatformAudio.class);
    if (audio.isEmpty()) {
      return false;
    }
    try (Sound sound = audio.get().open()) {
      return sound.queued() != Sound.UNTIMED;
    }
  }
}
