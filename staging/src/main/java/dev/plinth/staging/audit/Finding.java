package dev.plinth.staging.audit;

import dev.plinth.Problem;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * One leak.
 *
 * @param line counted from 1, or 0 in a name or a binary
 * @param offset the byte at which the term starts
 * @param part where that is in an asset, or empty
 * @param text the line, or only the identifier in a binary
 * @param commit the oldest commit that holds it, or empty outside a history
 * @param fingerprint what a baseline knows it by
 */
public record Finding(
    String file,
    Where where,
    long line,
    long offset,
    String part,
    String term,
    String identifier,
    String text,
    String commit,
    String fingerprint) {

  /** The part that leaks. */
  public enum Where {
    /** A folder such as NotForLicensees. */
    RESTRICTED,
    /** The name of a file, a folder, an entry, a branch or a tag. */
    NAME,
    /** A link's target, or an archive's comments, owners and extra fields. */
    METADATA,
    /** The bytes of a file. */
    CONTENT,
    /** The message or the author of a commit or a tag. */
    MESSAGE,
    /** A key, or a line with a password or a token, which could not be taken out. */
    CREDENTIAL;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The same finding with all that came from the user's files masked. */
  public Finding masked(UnaryOperator<String> maskPath, UnaryOperator<String> mask) {
    return new Finding(
        maskPath.apply(file),
        where,
        line,
        offset,
        mask.apply(part),
        mask.apply(term),
        mask.apply(identifier),
        mask.apply(text),
        commit,
        fingerprint);
  }

  /** As a diagnostic. It gives the identifier and not the line, which could hold a credential. */
  public Problem problem() {
    if (where == Where.RESTRICTED) {
      return new Problem("audit-restricted", file, 0, "it is a restricted folder", "leave it out");
    }
    if (where == Where.CREDENTIAL && line == 0) {
      return new Problem("audit-leak", file, 0, "it is a key, or holds keys", "");
    }
    String holder = where == Where.CONTENT && line == 0 ? "byte " + offset : "the " + where;
    String within = part.isEmpty() ? "" : " (" + part + ")";
    String when = commit.isEmpty() ? "" : " in commit " + commit;
    return new Problem(
        "audit-leak",
        file,
        (int) Math.min(line, Integer.MAX_VALUE),
        holder + within + " holds " + identifier + when,
        "");
  }
}
