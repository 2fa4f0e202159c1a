package dev.plinth.internal.catalog;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What one file, folder or option says of a platform.
 *
 * @param info all that it says, which may be only the name
 * @param origin the file or folder, or the option
 */
public record PlatformSource(PlatformInfo info, Standing standing, String origin) {
  private static final String MAIN = "DataDrivenPlatformInfo";
  private static final String FLAG = "bIsConfidential";

  /** How much a source's word counts, the most first. */
  public enum Standing {
    /** The descriptor of the version that serves. */
    ACTIVE,
    /** Any other descriptor that was read cleanly. */
    DESCRIBED,
    /** It could not be read cleanly, or is what a confidential platform left behind. */
    DOUBTFUL,
    /** The descriptor of a file that was removed, or that only a history holds. */
    PAST,
    /** Plinth's own descriptor for one of Unreal's platforms. */
    STAND_IN,
    /** A folder that is called after the platform, and has no descriptor. */
    FOLDER
  }

  /** A source that gives only the name. */
  public static PlatformSource named(PlatformName name, Standing standing, String origin) {
    return new PlatformSource(
        new PlatformInfo(name, new Section(MAIN, "", Map.of()), List.of()), standing, origin);
  }

  /** A source that says only that the platform is confidential. */
  public static PlatformSource confidential(PlatformName name, Standing standing, String origin) {
    Section main = new Section(MAIN, "", Map.of(FLAG, List.of("true")));
    return new PlatformSource(new PlatformInfo(name, main, List.of()), standing, origin);
  }

  /**
   * A descriptor's text. One that the host would refuse still gives its terms and its relatives.
   */
  public static PlatformSource parse(PlatformName name, String text, String origin) {
    try {
      PlatformInfo info = Descriptor.parse(name, text, origin, HostFacts.ofThisMachine());
      return new PlatformSource(info, Standing.DESCRIBED, origin);
    } catch (PlinthException refused) {
      return new PlatformSource(salvage(name, text, refused.problem()), Standing.DOUBTFUL, origin);
    }
  }

  public PlatformName name() {
    return info.name();
  }

  /** The same words, counting for more or for less. */
  public PlatformSource as(Standing other) {
    return new PlatformSource(info, other, origin);
  }

  /** The same words, as those of the jar or the folder that holds them. */
  public PlatformSource from(Path holder) {
    return new PlatformSource(info, standing, holder.toString());
  }

  boolean isExtension() {
    return origin.matches("(?is)(.*[/\\\\])?Platforms[/\\\\][^/\\\\]+");
  }

  boolean deniesSecrecy() {
    return !info.main().list(FLAG).isEmpty() && !info.declaresConfidential();
  }

  boolean isClean() {
    return standing == Standing.ACTIVE || standing == Standing.DESCRIBED;
  }

  private static PlatformInfo salvage(PlatformName name, String text, Problem refusal) {
    Map<String, List<String>> main = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<String, Map<String, List<String>>> others = new LinkedHashMap<>();
    String tidied = "[" + MAIN + "]\n" + text.replaceAll("(?m)^\\h*(\\[[^\\]\\r\\n]*]).*", "$1");
    for (IniLine line : IniReader.lines(tidied, Dialect.RUNTIME)) {
      Map<String, List<String>> entries =
          line.section().equalsIgnoreCase(MAIN)
              ? main
              : others.computeIfAbsent(
                  line.section(), _ -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
      if (line.kind() == IniLine.Kind.ENTRY) {
        entries.computeIfAbsent(line.name(), _ -> new ArrayList<>()).add(line.written());
      }
    }
    for (String link : List.of("IniParent", "BorrowHalFrom")) {
      main.put(
          link,
          DescriptorTerms.values(new Section(MAIN, "", main), link)
              .filter(PlatformName::isValid)
              .toList());
    }
    // Whatever was meant as the flag counts, unless it plainly says no.
    Pattern meant = Pattern.compile("(?im)confidential(?!\\h*=\\h*(false|no|off|0)\\h*$)");
    if (refusal.code().startsWith("confidential-") || meant.matcher(text).find()) {
      main.put(FLAG, List.of("true"));
    }
    List<Section> sections = new ArrayList<>();
    others.forEach(
        (header, entries) -> {
          String[] words = (header + " ").split(" ", 2);
          sections.add(new Section(words[0], words[1].strip(), entries));
        });
    return new PlatformInfo(name, new Section(MAIN, "", main), sections);
  }
}
