package dev.plinth.platform;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.ini.IniValues;
import dev.plinth.internal.Spelling;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;

/**
 * Refuses a descriptor whose confidentiality, parents or host filter could be misread. Unreal reads
 * every slip in {@code bIsConfidential} as false, and that is how an unreleased platform leaks.
 */
final class DescriptorChecks {
  static final String FLAG = "bIsConfidential";

  private static final int MOST_SLIPS = 3;

  private final String file;
  private final Set<Integer> flagLines = new HashSet<>();
  private final Set<String> confidentialSections = new HashSet<>();

  DescriptorChecks(String file) {
    this.file = file;
  }

  void entry(String header, String key, String value, int line) {
    boolean main = header.equalsIgnoreCase(Descriptor.MAIN);
    String flavour = Descriptor.FLAVOUR + " ";
    if (key.equalsIgnoreCase(FLAG)
        && (main || header.regionMatches(true, 0, flavour, 0, flavour.length()))) {
      flag(header.toLowerCase(Locale.ROOT), value, line);
    } else if (main && !value.isEmpty()) {
      if (key.equalsIgnoreCase("HostFilter")) {
        filter(value, line);
      } else if ((key.equalsIgnoreCase("IniParent") || key.equalsIgnoreCase("BorrowHalFrom"))
          && !PlatformName.isValid(value)) {
        throw refusal(
            "descriptor-name",
            line,
            key + " is '" + value + "', which is no platform name",
            "give letters and digits only, and move any comment to a line of its own");
      }
    }
  }

  /** Any line that looks meant as the flag must have been read as the flag. */
  void finish(String text) {
    int line = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String content = lines.next().strip();
      if (!flagLines.contains(++line) && looksLikeFlag(content)) {
        throw refusal(
            "confidential-misspelt",
            line,
            "'" + content + "' is not read as " + FLAG + ", so the platform would be public",
            "write " + FLAG + "=true on a line of its own under [" + Descriptor.MAIN + "]");
      }
    }
  }

  private void flag(String section, String value, int line) {
    if (!IniValues.isBool(value)) {
      throw refusal(
          "confidential-malformed",
          line,
          FLAG + " is '" + value + "', which is neither true nor false",
          "give just true or false, and move any comment to a line of its own");
    }
    if (IniValues.toBool(value)) {
      confidentialSections.add(section);
    } else if (confidentialSections.contains(section)) {
      throw refusal(
          "confidential-malformed", line, FLAG + " is first true and then false", "keep one line");
    }
    flagLines.add(line);
  }

  private void filter(String value, int line) {
    try {
      FrameworkUtil.createFilter(value);
    } catch (InvalidSyntaxException e) {
      throw refusal(
          "descriptor-filter",
          line,
          "HostFilter is no OSGi filter: " + e.getMessage(),
          "write it like (&(os.name=myos*)(os.arch=aarch64))");
    }
  }

  private static boolean looksLikeFlag(String content) {
    if (content.startsWith(";") || content.startsWith("//") || content.startsWith("[")) {
      return false;
    }
    int equals = content.indexOf('=');
    String key = equals < 0 ? content : content.substring(0, equals);
    if (isNear(
        equals < 0 ? key.substring(0, Math.min(key.length(), FLAG.length())) : key.strip())) {
      return true;
    }
    // Behind a host prefix, or a comment mark that is none to Unreal.
    return equals >= 0
        && isNear(
            key.substring(Math.max(key.lastIndexOf(':'), key.stripTrailing().lastIndexOf(' ')) + 1)
                .strip());
  }

  private static boolean isNear(String word) {
    // Three slips leave one of four pieces whole, which is far cheaper to look for.
    String folded = word.toLowerCase(Locale.ROOT);
    return Math.abs(word.length() - FLAG.length()) <= MOST_SLIPS
        && (folded.contains("bisc")
            || folded.contains("onfi")
            || folded.contains("dent")
            || folded.contains("ial"))
        && Spelling.distance(word, FLAG) <= MOST_SLIPS;
  }

  private PlinthException refusal(String code, int line, String cause, String mend) {
    return new PlinthException(new Problem(code, file, line, cause, mend));
  }
}
