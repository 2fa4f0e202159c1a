package dev.plinth.staging.stage;

import dev.plinth.modules.ModuleBinary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.osgi.framework.Constants;

/**
 * What a jar gives and needs, by its manifest: packages, and the symbolic names of bundles.
 *
 * @param wishes what it can do without
 */
record Jar(ModuleBinary binary, Set<String> gives, List<String> needs, List<String> wishes) {
  /** A jar that is no bundle gives every package that it holds. */
  static Jar read(Path file) throws IOException {
    try (JarFile jar = new JarFile(file.toFile(), false)) {
      Attributes headers =
          Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new).getMainAttributes();
      String name = Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_SYMBOLICNAME), "");
      Jar read =
          new Jar(
              ModuleBinary.of(
                  file, name, Optional.ofNullable(headers.getValue(ModuleBinary.DEFINES))),
              new HashSet<>(),
              new ArrayList<>(),
              new ArrayList<>());
      clauses(headers, Constants.EXPORT_PACKAGE)
          .forEach(clause -> read.gives.addAll(names(clause)));
      for (String header : List.of(Constants.IMPORT_PACKAGE, Constants.REQUIRE_BUNDLE)) {
        for (String clause : clauses(headers, header)) {
          (clause.contains("resolution:=optional") ? read.wishes : read.needs)
              .addAll(names(clause));
        }
      }
      if (name.isEmpty()) {
        jar.stream()
            .map(entry -> entry.getName())
            .filter(entry -> entry.endsWith(".class") && entry.contains("/"))
            .forEach(
                entry ->
                    read.gives.add(entry.substring(0, entry.lastIndexOf('/')).replace('/', '.')));
      } else {
        read.gives.add(read.binary.symbolicName());
      }
      return read;
    }
  }

  Path file() {
    return binary.file();
  }

  /** Quoted values hold commas, and none of them matters here but the one word. */
  private static List<String> clauses(Attributes headers, String header) {
    String[] parts = Objects.requireNonNullElse(headers.getValue(header), "").split("\"", -1);
    StringBuilder bare = new StringBuilder();
    for (int i = 0; i < parts.length; i++) {
      bare.append(i % 2 == 0 || parts[i].equals("optional") ? parts[i] : "");
    }
    return List.of(bare.toString().replace(" ", "").split(",", -1));
  }

  private static List<String> names(String clause) {
    List<String> names = new ArrayList<>(List.of(clause.split(";", -1)));
    names.removeIf(part -> part.isEmpty() || part.contains("="));
    return names;
  }
}
