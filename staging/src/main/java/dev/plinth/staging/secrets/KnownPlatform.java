package dev.plinth.staging.secrets;

import static dev.plinth.internal.catalog.Secrecy.CODE_NAMES;
import static dev.plinth.internal.catalog.Secrecy.SECTION;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Spelling;
import dev.plinth.internal.catalog.Secrecy;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one source says of a platform, which need not be installed or healthy.
 *
 * @param source where it was read, for problems
 */
public record KnownPlatform(PlatformInfo info, boolean confidential, String source) {
  private static final String IDENTIFIERS = "AllowedIdentifiers";
  private static final String PATHS = "AllowedPaths";
  private static final List<String> KEYS = List.of(CODE_NAMES, IDENTIFIERS, PATHS);
  private static final int LONGEST_TERM = 100;

  /** A confidential platform of which only the name is known. */
  public static KnownPlatform named(PlatformName name, String source) {
    return new KnownPlatform(
        new PlatformInfo(name, new Section("", "", Map.of()), List.of()), true, source);
  }

  public PlatformName name() {
    return info.name();
  }

  /** Its parent and the lender of its HAL. */
  List<PlatformName> reliesOn() {
    return Stream.of("IniParent", "BorrowHalFrom")
        .flatMap(key -> Secrecy.values(info.main(), key))
        .filter(PlatformName::isValid)
        .map(PlatformName::of)
        .toList();
  }

  /** Its name and its aliases. */
  List<String> names() {
    return Stream.concat(Stream.of(name().toString()), info.aliases().stream()).toList();
  }

  /** The names of the folders that are its alone. */
  List<String> folders() {
    return Secrecy.folders(info);
  }

  List<String> terms() {
    return Secrecy.terms(info);
  }

  List<String> allowedIdentifiers() {
    return audit(IDENTIFIERS);
  }

  List<String> allowedPaths() {
    return audit(PATHS);
  }

  /** Refuses rules that would be passed over in silence, since a lost code name is a leak. */
  void check() {
    for (Section section : info.sections(SECTION)) {
      for (String key : section.entries().keySet()) {
        if (KEYS.stream().noneMatch(withoutPlus(key)::equalsIgnoreCase)) {
          throw refusal(
              "[" + SECTION + "] has no key " + key,
              Spelling.mend(key, KEYS, "use " + String.join(", ", KEYS)));
        }
      }
    }
    for (Section section :
        Stream.concat(Stream.of(info.main()), info.sections().stream()).toList()) {
      if (!section.kind().equalsIgnoreCase(SECTION)
          && Secrecy.values(section, CODE_NAMES).findAny().isPresent()) {
        throw refusal(
            CODE_NAMES + " is not under [" + SECTION + "]",
            "put that header alone on the line before it, not indented");
      }
    }
    if (terms().stream().anyMatch(term -> term.length() > LONGEST_TERM)) {
      throw refusal("a term is past the limit of " + LONGEST_TERM + " characters", "shorten it");
    }
  }

  private List<String> audit(String key) {
    return info.sections(SECTION).stream()
        .flatMap(section -> Secrecy.values(section, key))
        .toList();
  }

  private static String withoutPlus(String key) {
    return key.startsWith("+") ? key.substring(1) : key;
  }

  private PlinthException refusal(String cause, String mend) {
    return new PlinthException(new Problem("audit-rules", source, 0, cause, mend));
  }
}
