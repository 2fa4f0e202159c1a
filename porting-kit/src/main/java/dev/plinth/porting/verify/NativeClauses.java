package dev.plinth.porting.verify;

import dev.plinth.Problem;
import dev.plinth.internal.HeaderClause;
import dev.plinth.internal.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.jar.Attributes;
import org.osgi.framework.Constants;

/** Finds the slips in a {@code Bundle-NativeCode} by which a clause would suit no machine. */
final class NativeClauses {
  private static final List<String> KEYS =
      List.of("osname", "osversion", "processor", "language", "selection-filter");

  /** Felix's names and aliases, and what other JVMs give as {@code os.arch}. */
  private static final List<String> PROCESSORS =
      List.of(
          """
          x86-64 x86_64 amd64 em64t x86 pentium i386 i486 i586 i686 aarch64 arm arm_le arm_be \
          powerpc power ppc ppc64 ppc64le mips mipsel mips64 mips64el sparc sparcv9 s390 s390x \
          riscv64 loongarch64 ia64 68k alpha ignite psc1k parisc"""
              .split(" ", -1));

  private NativeClauses() {}

  /** The systems are those that the host knows, since a port may be for any other. */
  static List<Problem> problems(Attributes manifest, List<String> systems, String jar) {
    return HeaderClause.parse(manifest.getValue(Constants.BUNDLE_NATIVECODE)).stream()
        .flatMap(clause -> clause.attributes().stream())
        .distinct()
        .flatMap(
            pair ->
                mend(pair.getKey(), pair.getValue(), systems).stream()
                    .map(
                        mend ->
                            new Problem(
                                "native-clause",
                                jar,
                                0,
                                "its Bundle-NativeCode has " + pair + ", which names no machine",
                                mend)))
        .toList();
  }

  private static Optional<String> mend(String key, String value, List<String> systems) {
    if (!KEYS.contains(key)) {
      return Optional.of(Spelling.mend(key, KEYS, "the keys are " + String.join(", ", KEYS)));
    } else if (key.equals("processor") && !PROCESSORS.contains(value.toLowerCase(Locale.ROOT))) {
      return Optional.of(
          "write the JVM's os.arch, such as x86-64 or aarch64, or for a rare one a selection-filter");
    }
    return key.equals("osname")
        ? Spelling.slipFor(value, systems, 5).map(name -> "did you mean " + name + "?")
        : Optional.empty();
  }
}
