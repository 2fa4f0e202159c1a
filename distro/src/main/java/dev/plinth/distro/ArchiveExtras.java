package dev.plinth.distro;

import dev.plinth.internal.Folders;
import dev.plinth.internal.HeaderClause;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;

/**
 * Makes what the archive has beside the installation: the sources of each bundle that exports
 * packages, the Javadoc of all that is exported, and the notices that the libraries carry.
 */
public final class ArchiveExtras {
  private static final String FIXED_TIME = "--date=2027-01-01T00:00:00Z";

  private ArchiveExtras() {}

  /** Takes the checkout, the installation's {@code lib/}, the folder to fill and a class path. */
  public static void main(String[] arguments) throws IOException {
    Path api = Path.of(arguments[2]);
    Folders.delete(api);
    Files.createDirectories(api);
    List<String> sources = new ArrayList<>();
    List<String> packages = new ArrayList<>();
    for (Path jar : Folders.list(Path.of(arguments[1]))) {
      String name = Folders.name(jar).replace(".jar", "");
      List<String> exported = name.startsWith("plinth-") ? exports(jar) : List.of();
      copyNotices(jar, api.resolveSibling("share/licenses").resolve(name));
      if (!exported.isEmpty()) {
        String module = name.substring("plinth-".length());
        String source = Path.of(arguments[0], module, "src/main/java").toString();
        run(
            "jar",
            List.of(
                "--create",
                FIXED_TIME,
                "--no-manifest",
                "--file",
                api.resolve(name + "-sources.jar").toString(),
                "-C",
                source,
                "."));
        sources.add(source);
        packages.addAll(exported);
      }
    }
    Path pages = api.resolve("pages");
    List<String> javadoc =
        new ArrayList<>(
            List.of(
                "-quiet",
                "-notimestamp",
                "--no-fonts",
                "-Xdoclint:all,-missing",
                "-encoding",
                "UTF-8",
                "-windowtitle",
                "Plinth API",
                "-d",
                pages.toString(),
                "-classpath",
                arguments[3],
                "-sourcepath",
                String.join(File.pathSeparator, sources)));
    javadoc.addAll(packages);
    run("javadoc", javadoc);
    run(
        "jar",
        List.of(
            "--create",
            FIXED_TIME,
            "--no-manifest",
            "--file",
            api.resolve("plinth-javadoc.jar").toString(),
            "-C",
            pages.toString(),
            "."));
    Folders.delete(pages);
  }

  private static void copyNotices(Path jar, Path folder) throws IOException {
    if (jar.toString().endsWith(".jar")) {
      try (JarFile file = new JarFile(jar.toFile())) {
        for (JarEntry entry : Collections.list(file.entries())) {
          if (entry.getName().matches("(META-INF/)?(LICENSE|NOTICE|about)(\\.\\w+)?")) {
            try (InputStream in = file.getInputStream(entry)) {
              Files.copy(
                  in,
                  Files.createDirectories(folder).resolve(Folders.name(Path.of(entry.getName()))));
            }
          }
        }
      }
    }
  }

  private static List<String> exports(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      String header = file.getManifest().getMainAttributes().getValue("Export-Package");
      return HeaderClause.parse(header).stream()
          .filter(clause -> !clause.isInternal())
          .map(HeaderClause::name)
          .toList();
    }
  }

  private static void run(String tool, List<String> arguments) throws IOException {
    if (ToolProvider.findFirst(tool)
            .orElseThrow()
            .run(System.out, System.err, arguments.toArray(new String[0]))
        != 0) {
      throw new IOException(tool + " failed");
    }
  }
}
