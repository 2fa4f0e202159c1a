package dev.plinth.staging.secrets;

import dev.plinth.Problem;
import dev.plinth.internal.Spelling;
import dev.plinth.internal.catalog.DescriptorTerms;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.Section;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code [Audit]} section of a descriptor. */
final class AuditRules {
  static final String IDENTIFIERS = "AllowedIdentifiers";
  static final String PATHS = "AllowedPaths";
  private static final int LONGEST_TERM = 100;
  private static final List<String> KEYS =
      List.of(
          DescriptorTerms.CODE_NAMES,
          DescriptorTerms.ORDINARY,
          DescriptorTerms.UNRELATED,
          IDENTIFIERS,
          PATHS);

  private AuditRules() {}

  /** The values of a key in all of a platform's descriptors. */
  static List<String> values(List<PlatformSource> sources, String key) {
    return sources.stream()
        .flatMap(source -> DescriptorTerms.audit(source.info(), key).stream())
        .toList();
  }

  /** Finds a rule that would be passed over in silence, since a lost code name is a leak. */
  static Optional<Problem> check(PlatformSource source) {
    PlatformInfo info = source.info();
    for (Section section :
        Stream.concat(Stream.of(info.main()), info.sections().stream()).toList()) {
      if (section.kind().equalsIgnoreCase(DescriptorTerms.SECTION)) {
        for (String key : section.entries().keySet()) {
          if (KEYS.stream().noneMatch(key.replaceFirst("^\\+", "")::equalsIgnoreCase)) {
            return problem(
                source,
                "[" + DescriptorTerms.SECTION + "] has no key " + key,
                Spelling.mend(key, KEYS, "use " + String.join(", ", KEYS)));
          }
        }
      } else if (DescriptorTerms.values(section, DescriptorTerms.CODE_NAMES)
          .findAny()
          .isPresent()) {
        return problem(
            source,
            DescriptorTerms.CODE_NAMES + " is not under [" + DescriptorTerms.SECTION + "]",
            "put that header alone on the line before it, not indented");
      }
    }
    return DescriptorTerms.of(info).stream().anyMatch(term -> term.length() > LONGEST_TERM)
        ? problem(
            source, "a term is past the limit of " + LONGEST_TERM + " characters", "shorten it")
        : Optional.empty();
  }

  private static Optional<Problem> problem(PlatformSource source, String cause, String mend) {
    return Optional.of(new Problem("audit-rules", source.origin(), 0, cause, mend));
  }
}
