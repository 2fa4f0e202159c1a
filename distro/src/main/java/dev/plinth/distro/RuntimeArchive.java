package dev.plinth.distro;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.plinth.PlinthException;
import dev.plinth.internal.Folders;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.packaging.ArchiveKind;
import dev.plinth.staging.packaging.GamePackage;
import dev.plinth.staging.packaging.Jdk;
import dev.plinth.staging.packaging.Linker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Makes the form of Plinth's archive that has a runtime. */
public final class RuntimeArchive {
  /**
   * Tools that no bundle calls. All other modules stay, since a dropped bundle may use any, and a
   * generated project compiles with this runtime. A runtime cannot pass on jlink.
   */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "jdk\\.(jlink|jpackage|javadoc|jdeps|jshell|jconsole|jdi|jstatd|editpad|hotspot\\.agent"
              + "|(graal|incubator|internal)\\..*)");

  private RuntimeArchive() {}

  /**
   * Takes the unpacked plain archive, the folder to write to, the JDK, and the JDK that lends its
   * jlink. The last two may be empty.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    try {
      Jdk jdk = arguments[2].isEmpty() ? Jdk.running() : Jdk.at(Path.of(arguments[2]));
      Optional<Jdk> host =
          arguments[3].isEmpty() ? Optional.empty() : Optional.of(Jdk.at(Path.of(arguments[3])));
      jdk.requireNewEnough();
      write(Path.of(arguments[0]), Path.of(arguments[1]), jdk, Linker.of(jdk, host));
    } catch (PlinthException e) {
      System.err.println("error: " + e.problem());
      System.exit(2);
    }
  }

  private static void write(Path home, Path out, Jdk jdk, Linker linker)
      throws IOException, InterruptedException {
    linker.untrimmed().ifPresent(why -> System.out.println(why.file() + ": " + why.cause()));
    List<String> modules =
        jdk.modules().stream().filter(LEFT_OUT.asMatchPredicate().negate()).toList();
    for (Map.Entry<String, Content> file :
        linker.link(modules, home.resolveSibling("link")).entrySet()) {
      Path copy = home.resolve(file.getKey());
      Files.createDirectories(copy.resolveSibling(""));
      try (InputStream in = file.getValue().open()) {
        Files.copy(in, copy);
      }
    }
    Files.writeString(home.resolve(GamePackage.LICENCES), GamePackage.RUNTIME_LICENCE, APPEND);

    String name = Folders.name(home);
    ArchiveKind kind = ArchiveKind.usualFor(jdk);
    Path archive =
        out.resolve(
            "%s-%s-%s.%s".formatted(name, jdk.system(), jdk.architecture(), kind.extension));
    kind.write(home, name, path -> path.startsWith("bin/"), archive, () -> {});
  }
}
