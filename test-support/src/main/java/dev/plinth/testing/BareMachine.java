package dev.plinth.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The environment of a user who has a shell's basic programs, no Java and no display. */
public record BareMachine(Path programs, Path home) {
  private static final List<String> BASIC =
      List.of("cp", "dirname", "find", "mkdir", "mv", "readlink", "rm", "touch");

  /** Makes its folders below a given one. */
  public static BareMachine in(Path folder) throws IOException {
    Path programs = Files.createDirectories(folder.resolve("programs"));
    for (String name : BASIC) {
      Files.createSymbolicLink(programs.resolve(name), Checkout.program(name));
    }
    return new BareMachine(programs, Files.createDirectories(folder.resolve("home")));
  }

  /** A program, by its path, as that user starts it. */
  public Launcher launcher(Object program, Object... arguments) {
    Launcher launcher = Launcher.of(program, arguments).env("PATH", programs).env("HOME", home);
    for (String unset :
        "JAVA_HOME PLINTH_CACHE_DIR PLINTH_NO_CACHE XDG_CACHE_HOME XDG_CONFIG_HOME DISPLAY WAYLAND_DISPLAY"
            .split(" ", -1)) {
      launcher.env(unset, "");
    }
    return launcher.in(home);
  }
}
