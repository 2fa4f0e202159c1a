package dev.plinth.platform;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import dev.plinth.ini.IniText;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ini4j.Config;
import org.ini4j.Ini;
import org.ini4j.Profile;
import org.ini4j.spi.IniBuilder;
import org.ini4j.spi.IniHandler;

/** Reads DataDrivenPlatformInfo.ini, in its 4.2x and 5.x forms. */
public final class Descriptor {
  /** Where a platform keeps the file. Letter case is ignored. */
  public static final String PATH = "Config/DataDrivenPlatformInfo.ini";

  /** The manifest header that makes a bundle a platform, and names it. */
  public static final String HEADER = "Plinth-Platform";

  /** Why a platform without the file is rejected. */
  public static final Problem ABSENT =
      Problem.of(
          "descriptor-absent",
          "it has no " + PATH,
          "add that file, with a [DataDrivenPlatformInfo] section");

  static final String MAIN = "DataDrivenPlatformInfo";
  static final String FLAVOUR = "PlatformInfo";

  private static final Set<String> TAKE_NO_PREFIX = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  private static final Set<String> LISTS = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  static {
    LISTS.addAll(List.of("PlatformNameAliases", "PlatformGroups", "AdditionalRestrictedFolders"));
    TAKE_NO_PREFIX.addAll(LISTS);
    TAKE_NO_PREFIX.addAll(List.of("IniParent", "BorrowHalFrom", "HostFilter"));
  }

  private Descriptor() {}

  /**
   * Reads a descriptor for this machine, and leaves the stream open.
   *
   * @param file names the source in problems
   * @throws PlinthException if the main section is missing, or a key that Plinth acts on is unsound
   */
  public static PlatformInfo read(PlatformName name, InputStream in, String file)
      throws IOException {
    return parse(name, IniText.read(in, file).text(), file, HostFacts.ofThisMachine());
  }

  /** As {@link #read}, from text and for any machine. */
  public static PlatformInfo parse(PlatformName name, String text, String file, HostFacts host) {
    DescriptorChecks checks = new DescriptorChecks(file);
    Section main = null;
    List<Section> others = new ArrayList<>();
    for (Profile.Section read : document(text, checks).values()) {
      Section section = section(read, host);
      if (read.getName().equalsIgnoreCase(MAIN)) {
        main = section;
      } else {
        others.add(section);
      }
    }
    if (main == null) {
      throw new PlinthException(
          new Problem(
              "descriptor-section",
              file,
              0,
              "the descriptor has no [" + MAIN + "] section",
              "put that header alone on a line, not indented"));
    }
    checks.finish(text);
    return new PlatformInfo(name, main, others);
  }

  /**
   * Lays a project's descriptor over the engine's. Values that are not empty win, an empty {@code
   * IniParent} clears the parent, and a confidential platform stays confidential.
   */
  public static PlatformInfo overlay(PlatformInfo base, PlatformInfo over) {
    List<Section> sections = new ArrayList<>(base.sections());
    for (Section added : over.sections()) {
      int at = 0;
      while (at < sections.size() && !sameHeader(sections.get(at), added)) {
        at++;
      }
      if (at < sections.size()) {
        sections.set(at, overlay(sections.get(at), added));
      } else {
        sections.add(added);
      }
    }
    Section main = overlay(base.main(), over.main());
    if (base.declaresConfidential()) {
      main = overlay(main, new Section(MAIN, "", Map.of(DescriptorChecks.FLAG, List.of("true"))));
    }
    return new PlatformInfo(base.name(), main, sections);
  }

  private static Section overlay(Section base, Section over) {
    Map<String, List<String>> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    entries.putAll(base.entries());
    for (String key : over.entries().keySet()) {
      if (over.text(key).isPresent() || key.equalsIgnoreCase("IniParent")) {
        entries.put(key, over.list(key));
      }
    }
    return new Section(base.kind(), base.name(), entries);
  }

  private static boolean sameHeader(Section a, Section b) {
    return a.kind().equalsIgnoreCase(b.kind()) && a.name().equalsIgnoreCase(b.name());
  }

  /** Fills ini4j's model from Plinth's reader. Each name keeps its first spelling. */
  private static Ini document(String text, DescriptorChecks checks) {
    Config config = new Config();
    config.setEscape(false);
    config.setMultiOption(true);
    config.setTree(false);
    config.setEmptySection(true);
    Ini ini = new Ini();
    ini.setConfig(config);
    IniBuilder builder = new IniBuilder();
    builder.setIni(ini);
    IniHandler handler = builder;
    Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    handler.startIni();
    for (IniLine line : IniReader.lines(text, Dialect.RUNTIME)) {
      if (line.kind() == IniLine.Kind.HEADER) {
        handler.startSection(spellings.computeIfAbsent(line.section(), first -> first));
      } else if (line.kind() == IniLine.Kind.ENTRY) {
        checks.entry(line.section(), line.name(), line.value(), line.number());
        handler.handleOption(spellings.computeIfAbsent(line.name(), first -> first), valueOf(line));
      }
    }
    handler.endIni();
    return ini;
  }

  /**
   * Unreal ends a value at its closing quote, which would lose all names of a list but the first.
   */
  private static String valueOf(IniLine line) {
    String written = line.written();
    int close = written.startsWith("\"") ? written.indexOf('"', 1) : -1;
    boolean list = LISTS.contains(line.key()) || line.section().equalsIgnoreCase("Audit");
    return list && close > 0 && close < written.length() - 1
        ? written.replace('"', ',')
        : line.value();
  }

  private static Section section(Profile.Section read, HostFacts host) {
    String header = read.getName();
    int space = header.indexOf(' ');
    String kind = space < 0 ? header : header.substring(0, space);
    SectionEntries written = new SectionEntries(read);
    for (String key : written.keySet()) {
      int colon = key.indexOf(':');
      if (colon > 0 && host.isCalled(key.substring(0, colon))) {
        String plain = written.spelling(key.substring(colon + 1));
        boolean unset = !read.containsKey(plain) || read.getAll(plain).getLast().isEmpty();
        // The prefixed key wins in a 4.2x flavour, and is only the fallback anywhere else.
        if (!TAKE_NO_PREFIX.contains(plain) && (unset || kind.equalsIgnoreCase(FLAVOUR))) {
          read.putAll(plain, read.getAll(key));
        }
      }
    }
    return new Section(
        kind, space < 0 ? "" : header.substring(space + 1).strip(), new SectionEntries(read));
  }
}
