package dev.plinth.staging.packaging;

import dev.plinth.staging.audit.Finding;

/**
 * Tells what any JDK holds from what a private build of one may give away. Every JVM has {@code
 * PS4_} in its C++ symbols, and the names of companies in its list of Internet domains.
 */
public final class RuntimeFindings {
  private static final int LONGEST_BY_CHANCE = 6;

  private RuntimeFindings() {}

  /** Whether a finding says nothing of whoever made the package. */
  public static boolean isStock(Finding found) {
    String security = Linker.FOLDER + "lib/security/";
    boolean binary = found.where() == Finding.Where.CONTENT && found.line() == 0;
    return found.file().startsWith(security + "public_suffix_list.dat!/")
        || (found.file().startsWith(Linker.FOLDER)
            && binary
            && found.term().length() <= LONGEST_BY_CHANCE
            // Studios add their own certificates to this one.
            && !found.file().equals(security + "cacerts"));
  }
}
