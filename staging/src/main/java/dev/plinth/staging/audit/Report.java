package dev.plinth.staging.audit;

import dev.plinth.Problem;
import dev.plinth.internal.report.Baseline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What an audit found, sorted by file.
 *
 * @param gaps what could not be read, and so may hide anything
 * @param listing the entries of Unreal's containers, if they were asked for
 * @param truncated whether there are more findings than are listed
 * @param files how many files and entries were read
 * @param opaque how many of them are binaries of which nothing could be unpacked
 * @param accepted how many more findings a baseline covers
 */
public record Report(
    List<Finding> findings,
    List<Gap> gaps,
    List<ListedEntry> listing,
    boolean truncated,
    long files,
    long bytes,
    long commits,
    long opaque,
    long accepted) {

  /** That of an audit that had no reason to run. */
  public static final Report NONE =
      new Report(List.of(), List.of(), List.of(), false, 0, 0, 0, 0, 0);

  /** The exit status: 0 clean, 1 leaks, 2 no verdict. */
  public int status() {
    return !gaps.isEmpty() ? 2 : findings.isEmpty() && !truncated ? 0 : 1;
  }

  /** The same report with more findings. */
  public Report withFindings(List<Finding> more) {
    return new Report(
        Stream.concat(findings.stream(), more.stream()).toList(),
        gaps,
        listing,
        truncated,
        files,
        bytes,
        commits,
        opaque,
        accepted);
  }

  /** The same report without some findings. */
  public Report without(Predicate<Finding> harmless) {
    List<Finding> rest = findings.stream().filter(harmless.negate()).toList();
    return new Report(rest, gaps, listing, truncated, files, bytes, commits, opaque, accepted);
  }

  /** The same report without the findings that a baseline covers. */
  public Report except(Baseline baseline) {
    List<Finding> fresh = new ArrayList<>(findings);
    fresh.removeIf(finding -> baseline.takes(finding.fingerprint()));
    return new Report(
        fresh,
        gaps,
        listing,
        truncated,
        files,
        bytes,
        commits,
        opaque,
        findings.size() - fresh.size());
  }

  /** The same report with more that could not be read. */
  public Report withGaps(List<Problem> more) {
    List<Gap> all = Stream.concat(more.stream().map(Gap::new), gaps.stream()).toList();
    return new Report(findings, all, listing, truncated, files, bytes, commits, opaque, accepted);
  }

  /** The same report with all that came from the user's files passed through a mask. */
  public Report masked(UnaryOperator<String> maskPath, UnaryOperator<String> mask) {
    return new Report(
        findings.stream().map(finding -> finding.masked(maskPath, mask)).toList(),
        gaps.stream().map(gap -> gap.masked(maskPath)).toList(),
        listing.stream().map(entry -> entry.masked(maskPath)).toList(),
        truncated,
        files,
        bytes,
        commits,
        opaque,
        accepted);
  }

  /** A problem with its file and its words passed through a mask. */
  public static Problem masked(Problem problem, UnaryOperator<String> mask) {
    return new Problem(
        problem.code(),
        mask.apply(problem.file()),
        problem.line(),
        mask.apply(problem.cause()),
        mask.apply(problem.mend()));
  }
}
