package dev.plinth.engine.config.lint;

import dev.plinth.Problem;
import dev.plinth.command.Table;
import dev.plinth.config.ConfigKey;
import dev.plinth.engine.config.layers.Source;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The faults that show in one file's text, whatever the other layers hold. */
final class SyntaxLint {
  private final String file;
  private final String text;
  private final boolean operators;
  private final List<LintFinding> findings = new ArrayList<>();

  /** A header that was not read as one. The keys below it join its finding. */
  private @Nullable LintFinding lostHeader;

  /** The merge conflict that is open. The keys inside it join its finding. */
  private @Nullable LintFinding conflict;

  private String meantSection = "";
  private boolean strayReported;

  private SyntaxLint(Source source) {
    this.file = source.file().path();
    this.text = source.text();
    this.operators = source.slot().takesOperators();
  }

  /**
   * Reads a file in one of the runtime's dialects.
   *
   * @param only the key whose own lines are checked, or null for all
   */
  static List<LintFinding> of(Source source, Dialect dialect, @Nullable ConfigKey only) {
    SyntaxLint lint = new SyntaxLint(source);
    IniReader reader = new IniReader(lint.text, dialect);
    for (IniLine line = reader.next(); line != null; line = reader.next()) {
      lint.check(line, only);
    }
    lint.checkEnd();
    return lint.findings;
  }

  private void check(IniLine line, @Nullable ConfigKey only) {
    if (isConflictMarker(line)) {
      return;
    }
    if (conflict != null && line.kind() == IniLine.Kind.ENTRY) {
      conflict.keys().add(keyOf(line));
    }
    switch (line.kind()) {
      case HEADER -> lostHeader = null;
      case ENTRY, STRAY -> entry(line, only);
      case OTHER -> other(line);
      case COMMENT -> {}
    }
    if (text.indexOf('\n', line.start(), line.end()) >= 0
        || text.indexOf('\r', line.start(), line.end()) >= 0) {
      joined(line);
    }
  }

  /** A conflict is one finding, at its first marker. */
  private boolean isConflictMarker(IniLine line) {
    ConflictMarker marker = ConflictMarker.at(text, line.start());
    if (marker == null) {
      return false;
    }
    LintFinding finding =
        conflict != null
            ? conflict
            : add(
                line,
                "merge-conflict",
                "a merge conflict was left in the file, so the lines of all its sides apply",
                "keep one side, and delete the markers");
    conflict =
        marker == ConflictMarker.END ? null : marker == ConflictMarker.START ? finding : conflict;
    return true;
  }

  private void entry(IniLine line, @Nullable ConfigKey only) {
    char first = line.name().isEmpty() ? ';' : line.name().charAt(0);
    if (first == ';' || first == '#' || (first == '[' && header(line))) {
      return;
    }
    if (line.name().indexOf(';') > 0) {
      // The only = is in the note.
      unassigned(line, line.name());
    }
    if (lostHeader != null) {
      lostHeader.keys().add(keyOf(line));
      lostHeader.keys().add(new ConfigKey(meantSection, line.key()));
    } else if (line.kind() == IniLine.Kind.STRAY) {
      LintFinding finding =
          strayReported
              ? findings.getLast()
              : add(
                  line,
                  "key-without-section",
                  "keys above the first header are ignored",
                  "put a [Section] line above them");
      finding.keys().add(new ConfigKey("", line.key()));
      strayReported = true;
    }
    if (line.kind() == IniLine.Kind.ENTRY && (only == null || endsWith(line.name(), only.key()))) {
      Problem problem = ValueLint.check(line, text);
      if (problem != null) {
        findings.add(new LintFinding(problem.at(file, line.number()), Set.of(keyOf(line))));
      }
    }
  }

  private void other(IniLine line) {
    String content = line.name().strip();
    if (content.startsWith("[")) {
      header(line);
    } else if (operators && content.startsWith("!") && content.length() > 1) {
      add(
              line,
              "bare-clear",
              Table.printable(content) + " has no =, so the runtime ignores it",
              "write " + Table.printable(content) + "=ClearArray")
          .keys()
          .add(new ConfigKey(line.section(), content.substring(1).strip()));
    } else if (!content.startsWith(";") && !content.startsWith("#")) {
      unassigned(line, content);
    }
  }

  /**
   * A rule of dashes, a title above the first header and what follows a 4.x {@code |} harm nothing
   * more.
   */
  private void unassigned(IniLine line, String content) {
    if (line.section().isEmpty()
        || text.startsWith("|", line.start() - 1)
        || content.chars().noneMatch(Character::isLetterOrDigit)) {
      return;
    }
    String key = content.replaceFirst("^[-+.@*^~]\\s*", "").split("[\\s:;]", 2)[0];
    // None of the line is shown, since it may be a password or the rest of one.
    add(
            line,
            "equals-missing",
            "this line has no = after its key, so it sets nothing",
            "write Key=Value, or start a comment with ;")
        .keys()
        .add(new ConfigKey(line.section(), key));
  }

  private boolean header(IniLine line) {
    String content = line.name().strip();
    int close = content.indexOf(']');
    if (close < 0 && line.kind() != IniLine.Kind.OTHER) {
      return false;
    }
    meantSection = content.substring(1, close < 0 ? content.length() : close);
    String why =
        close < 0
            ? "is not closed"
            : text.charAt(line.start()) != '[' ? "is indented" : "has text after it";
    String landing = line.section().isEmpty() ? "are ignored" : "land in [" + line.section() + "]";
    lostHeader =
        add(
            line,
            "header-ignored",
            Table.printable(
                "["
                    + meantSection
                    + "] "
                    + why
                    + ", so it is no header and the keys below it "
                    + landing),
            "put it alone at the start of a line");
    return true;
  }

  /** Several physical lines made one logical line. Was that meant? */
  private void joined(IniLine line) {
    String raw = text.substring(line.start(), line.end());
    String first = raw.lines().findFirst().orElse("");
    // The build tool knows no braces, so it sees the later lines as they were meant.
    List<IniLine> later =
        IniReader.lines("[" + line.section() + "]" + raw.substring(first.length()), Dialect.BUILD);
    List<IniLine> lost =
        later.stream()
            .skip(1)
            .filter(
                other -> other.kind() == IniLine.Kind.ENTRY || other.kind() == IniLine.Kind.HEADER)
            .toList();
    boolean comment =
        line.kind() == IniLine.Kind.COMMENT
            || first.stripLeading().startsWith(";")
            || line.cut() < line.start() + first.length();
    boolean header = lost.stream().anyMatch(other -> other.kind() == IniLine.Kind.HEADER);
    boolean unclosed = line.next() == line.end() && raw.lastIndexOf('{') > raw.lastIndexOf('}');
    boolean folder =
        first.endsWith("\\")
            && !first.contains("(")
            && !first.contains("\"")
            && !first.endsWith(" \\")
            && !first.endsWith("=\\")
            && !first.endsWith(",\\");
    String culprit = first.endsWith("\\") ? "the backslash that ends this " : "the open { in this ";
    LintFinding finding;
    if (!lost.isEmpty() && (comment || header || unclosed || folder)) {
      finding =
          add(
              line,
              comment ? "comment-swallows" : "line-swallows",
              culprit
                  + (comment ? "comment" : "line")
                  + " swallows line "
                  + (line.number() + lost.getFirst().number() - 1)
                  + (lost.size() > 1 ? " and more" : ""),
              comment ? "remove it" : "put the value in quotes");
    } else if (line.kind() == IniLine.Kind.ENTRY
        && line.cut() < line.end()
        && text.substring(line.cut(), line.end())
            .lines()
            .skip(1)
            .anyMatch(rest -> !rest.replace('}', ' ').isBlank())) {
      finding =
          add(
              line,
              "comment-swallows",
              "a // inside this value drops all its later lines",
              "remove the comment");
    } else {
      return;
    }
    finding.keys().add(keyOf(line));
    lost.forEach(other -> finding.keys().add(keyOf(other)));
    if (header) {
      lostHeader = finding;
      meantSection = later.getLast().section();
    }
  }

  private void checkEnd() {
    int nul = text.indexOf('\0');
    String rest = nul < 0 ? "" : text.substring(nul).replace("\0", "");
    if (!rest.isBlank()) {
      int number = (int) text.substring(0, nul + 1).lines().count();
      Set<ConfigKey> keys = new TreeSet<>();
      IniReader.lines(text.substring(0, nul) + rest, Dialect.BUILD).stream()
          .filter(line -> line.end() > nul)
          .forEach(line -> keys.add(keyOf(line)));
      findings.add(
          new LintFinding(
              new Problem(
                  "nul-ends-file",
                  file,
                  number,
                  "a NUL character ends the file here",
                  "remove it, and keep the file in one encoding"),
              keys));
    }
  }

  private LintFinding add(IniLine line, String code, String cause, String mend) {
    findings.add(
        new LintFinding(new Problem(code, file, line.number(), cause, mend), new TreeSet<>()));
    return findings.getLast();
  }

  private static boolean endsWith(String name, String key) {
    return name.regionMatches(true, name.length() - key.length(), key, 0, key.length());
  }

  private static ConfigKey keyOf(IniLine line) {
    return new ConfigKey(line.section(), line.key().strip());
  }
}
