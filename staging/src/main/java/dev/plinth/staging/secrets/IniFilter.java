package dev.plinth.staging.secrets;

import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes sections and keys out of an ini's text, and leaves every other character as it is. */
public final class IniFilter {
  private static final Pattern COMMENTED =
      Pattern.compile("\\h*+[;#/][;#/\\h]*+[-+.]?([\\w.\\[\\]]++)\\h*+=");

  private IniFilter() {}

  /**
   * The text without some sections (header, keys and comments) and keys (with any operator, and all
   * their continued lines, commented out or not). A line goes if the runtime or the build tool
   * would take it for a denied one, so an indented header hides no secret.
   *
   * @param deniedKey is given the section and the key, as the file spells them
   */
  public static String without(
      String text, Predicate<String> deniedSection, BiPredicate<String, String> deniedKey) {
    List<IniLine> runtime = IniReader.lines(text, Dialect.RUNTIME);
    BitSet denied = new BitSet();
    for (List<IniLine> lines : List.of(runtime, IniReader.lines(text, Dialect.BUILD))) {
      for (IniLine line : lines) {
        boolean keyed = line.kind() == IniLine.Kind.ENTRY || line.kind() == IniLine.Kind.STRAY;
        Matcher commented = COMMENTED.matcher(text).region(line.start(), line.next());
        if ((!line.section().isEmpty() && deniedSection.test(line.section()))
            || (keyed && deniedKey.test(line.section(), line.key().strip()))
            || (commented.lookingAt() && deniedKey.test(line.section(), commented.group(1)))) {
          denied.set(line.start(), line.next());
        }
      }
    }
    StringBuilder out = new StringBuilder(text.length());
    int copied = 0;
    int mark = denied.nextSetBit(0);
    for (IniLine line : runtime) {
      mark = mark >= 0 && mark < line.start() ? denied.nextSetBit(line.start()) : mark;
      // Only whole lines of the runtime go: half of a brace block would swallow what follows.
      if (mark >= 0 && mark < line.next()) {
        out.append(text, copied, line.start());
        copied = line.next();
      }
    }
    return out.append(text, copied, text.length()).toString();
  }
}
