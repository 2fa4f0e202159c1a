package dev.plinth.porting.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.plinth.PlinthException;
import dev.plinth.internal.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A stand-alone Maven and bnd project, put together from templates with {@code @KEY@} gaps. */
final class Scaffold {
  private static final Pattern GAP = Pattern.compile("@([A-Z_]+)@");

  private final Map<String, String> values = new HashMap<>();
  private final Map<String, String> templates = new LinkedHashMap<>();

  /** The name is letters and digits. The kind, a word, keeps the package from being a keyword. */
  Scaffold(String name, String kind, Path home) {
    String lower = name.toLowerCase(Locale.ROOT);
    values.put("NAME", name);
    values.put("UPPER", name.toUpperCase(Locale.ROOT));
    values.put("LOWER", lower);
    values.put("PACKAGE", kind + lower);
    values.put("HOME", pomText(home.toString()));
    values.put("JDK", pomText(System.getProperty("java.home")));
    file("pom.xml", "pom.xml");
    file(".gitignore", "gitignore");
  }

  /** Fills a gap. The value may use the gaps that are filled already. */
  Scaffold with(String key, String value) {
    values.put(key, fill(value));
    return this;
  }

  Scaffold file(String path, String template) {
    templates.put(path, template);
    return this;
  }

  /** Writes the files into a folder that is absent or empty, and returns their paths. */
  List<Path> writeTo(Path folder) throws IOException {
    boolean used =
        Folders.list(folder).stream().anyMatch(entry -> !Folders.name(entry).equals(".git"));
    if (used || Files.isRegularFile(folder)) {
      throw new PlinthException(
          "out-not-empty", folder + " is not an empty folder", "give --out a new or empty one");
    }
    List<Path> written = new ArrayList<>();
    for (Map.Entry<String, String> template : templates.entrySet()) {
      Path file = folder.resolve(fill(template.getKey())).toAbsolutePath().normalize();
      Files.createDirectories(file.resolve("..").normalize());
      try (InputStream in =
          Objects.requireNonNull(
              Scaffold.class.getResourceAsStream(template.getValue() + ".txt"))) {
        written.add(
            Files.writeString(file, fill(new String(in.readAllBytes(), UTF_8)), CREATE_NEW));
      }
    }
    return written;
  }

  /** One pass, so that a value which looks like a gap stays text. */
  private String fill(String text) {
    return GAP.matcher(text)
        .replaceAll(
            gap ->
                Matcher.quoteReplacement(
                    Objects.requireNonNull(values.get(gap.group(1)), gap.group())));
  }

  private static String pomText(String path) {
    if (path.contains("${")) {
      throw new PlinthException(
          "path-unusable",
          "Maven would read the ${ in " + path + " as a property",
          "move that folder");
    }
    return path.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
