package dev.plinth.porting.conform;

import java.nio.file.Path;
import java.util.List;

/** How to start another Plinth process without a shell, on any system. */
public final class Subprocess {
  private Subprocess() {}

  /** The command up to Plinth's own arguments, on the JDK that runs this one. */
  public static List<String> command(Path home) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        // Otherwise a soft reference in one of the JDK's caches could pass for a leak.
        "-XX:SoftRefLRUPolicyMSPerMB=0",
        // A crash report or a core would name the platform under test.
        "-XX:+ErrorFileToStderr",
        "-XX:-CreateCoredumpOnCrash",
        "-XX:-DumpReplayDataOnError",
        "--enable-native-access=ALL-UNNAMED",
        "--sun-misc-unsafe-memory-access=allow",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-jar",
        home.resolve("lib/plinth-launcher.jar").toString());
  }
}
