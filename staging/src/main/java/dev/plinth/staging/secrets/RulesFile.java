package dev.plinth.staging.secrets;

import dev.plinth.PlinthException;
import dev.plinth.ini.IniReader;
import dev.plinth.ini.IniText;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** Reads a platform's terms from its jar, folder or descriptor, without installing it. */
final class RulesFile {
  private static final String MAIN = "DataDrivenPlatformInfo";
  private static final String DESCRIPTOR = MAIN + ".ini";

  private RulesFile() {}

  static boolean isDescriptor(Path file) {
    return DESCRIPTOR.equalsIgnoreCase(String.valueOf(file.getFileName()));
  }

  /** The platform, or nothing if the file is readable and holds none. */
  static Optional<KnownPlatform> read(Path given) throws IOException {
    Path path = given.toAbsolutePath().normalize();
    if (Files.isDirectory(path)) {
      try (Stream<Path> files = Files.find(path, 2, (file, _) -> isDescriptor(file))) {
        Optional<Path> descriptor =
            files.filter(file -> platformFolder(file).equals(path)).findFirst();
        return descriptor.isPresent() ? read(descriptor.get()) : Optional.empty();
      }
    }
    if (!isDescriptor(path)) {
      return jar(path);
    }
    String name = String.valueOf(platformFolder(path).getFileName());
    if (!PlatformName.isValid(name)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(path)) {
      return Optional.of(parse(PlatformName.of(name), in, path.toString()));
    }
  }

  /** {@code X} in {@code X/Config/} and in {@code Config/X/}. */
  private static Path platformFolder(Path descriptor) {
    Path folder = descriptor.resolve("..").normalize();
    boolean config = "Config".equalsIgnoreCase(String.valueOf(folder.getFileName()));
    return config ? folder.resolve("..").normalize() : folder;
  }

  private static Optional<KnownPlatform> jar(Path path) throws IOException {
    try (JarFile jar = new JarFile(path.toFile(), false)) {
      Manifest manifest = jar.getManifest();
      String header =
          manifest == null ? null : manifest.getMainAttributes().getValue(Descriptor.HEADER);
      if (header == null || !PlatformName.isValid(header.strip())) {
        return Optional.empty();
      }
      PlatformName name = PlatformName.of(header.strip());
      Optional<JarEntry> entry =
          jar.stream().filter(e -> e.getName().equalsIgnoreCase(Descriptor.PATH)).findFirst();
      return Optional.of(
          entry.isEmpty()
              ? KnownPlatform.named(name, path.toString())
              : parse(name, jar.getInputStream(entry.get()), path.toString()));
    }
  }

  private static KnownPlatform parse(PlatformName name, InputStream in, String source)
      throws IOException {
    String text = IniText.read(in, source).text();
    try {
      PlatformInfo info = Descriptor.parse(name, text, source, HostFacts.ofThisMachine());
      return new KnownPlatform(info, info.declaresConfidential(), source);
    } catch (PlinthException refused) {
      return new KnownPlatform(salvage(name, text), true, source);
    }
  }

  /** A descriptor that the host refuses counts as confidential, and still has terms to give. */
  private static PlatformInfo salvage(PlatformName name, String text) {
    Map<String, Map<String, List<String>>> read = new LinkedHashMap<>();
    IniReader.read(
        "[" + MAIN + "]\n" + text.replaceAll("(?m)^\\s*(\\[[^\\]\\r\\n]*]).*", "$1"),
        new IniReader.Listener() {
          private Map<String, List<String>> entries = Map.of();

          @Override
          public void section(String header, int line) {
            entries =
                read.computeIfAbsent(
                    header.equalsIgnoreCase(MAIN) ? MAIN : header,
                    _ -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
          }

          @Override
          public void entry(String key, String value, int line) {
            entries.computeIfAbsent(key, _ -> new ArrayList<>()).add(value);
          }
        });
    List<Section> sections = new ArrayList<>();
    read.forEach(
        (header, entries) -> {
          String[] words = (header + " ").split(" ", 2);
          sections.add(new Section(words[0], words[1].strip(), entries));
        });
    return new PlatformInfo(name, sections.getFirst(), sections.subList(1, sections.size()));
  }
}
