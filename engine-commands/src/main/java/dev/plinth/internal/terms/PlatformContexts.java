package dev.plinth.internal.terms;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The places where an everyday word names a platform. */
final class PlatformContexts {
  /**
   * Each pattern is held against the term's line, with this word in the term's place, as @ stands
   * in the patterns. What precedes the @ is matched as a look-behind, so its length must be
   * bounded.
   */
  private static final String TERM = "T0e1R2m";

  private static final int NEAR = 100;

  /** Defines. */
  private static final Pattern IN_CAPITALS =
      compile(
          "PLATFORM_@",
          "@_PLATFORM",
          "(\\b|-D)(WITH|UE|UNITY)_@\\b",
          "\\b__@__\\b",
          "^\\s{0,99}#\\s{0,99}(el)?if.{0,256}\\b_{0,9}@_*\\b",
          "-D@\\b");

  /** Logs, HAL classes, questions and enums in code; prose; device profiles. */
  private static final Pattern CAPITALISED =
      compile(
          "\\bLog@",
          "\\b([FUIE]|Base)?@_?(Platform(?![s(])|Target(Platform|Settings)|RuntimeSettings|(Dynamic)?RHI|Misc\\b|Application\\b|SDK|DevKit)",
          "(\\b|[a-z](?=[A-Z]))(b?Is|((b?Is|Target|For|On|With)|\\bb?)Platform)@\\b",
          "\\b(Is|Target|For|On) Platform @\\b",
          "Gamepad\\w{0,40}(_|::)@\\b",
          "(?<![Tt]urn |[Tt]urns |[Tt]urned )\\b(on|for) (the )?@\\b(?! [A-Z]| statement| case| node)",
          "\\b@ ([Dd]ev ?[Kk]its?|ports?|builds?|version|SDK|hardware)\\b",
          "\\b@[ -]only\\b(?! \\w)",
          "\\bOnlineSubsystem@",
          "([a-z](?<!Wait|Look|Check|Search|Listen|Ready)For|OnlyOn)@\\b",
          "\\[@\\w* DeviceProfile]",
          "\\b(DeviceType|BaseProfileName|DeviceProfileNameAndTypes)=@");

  /** The value of a platform's key, option or enum; its folders and its files. */
  private static final Pattern IN_ANY_CASE =
      compile(
          "(?i:platform)(s|Name|Type|Id|\\w{0,40}List)?(\\(\\))?(\\.|::|\"?\\s{0,80}([=!]=|[=:]|\\()\\s{0,80}[\\[(]?\\s{0,9}(TEXT\\()?[\"']?)@\\b(?!\\s*\\()",
          "\\b(?i:platform)[_-]@\\b",
          "\\b(?i:Platforms|Config|Build|Binaries|Private|Public|Classes)[/\\\\]{1,4}@(?![\\w.-])",
          "\\b(Base)?@(Engine|Game|Input|Editor|DeviceProfiles|Scalability|GameUserSettings)\\.ini",
          "_@\\.(uplugin|Build\\.cs)");

  private static final Pattern BEFORE_ITEM =
      Pattern.compile("(?s)(.*([^\\w\\s/.>]|\\b(and|or)))?\\s*");
  private static final Pattern AFTER_ITEM =
      Pattern.compile("(?s)\\s*(([^\\w\\s(/]|(and|or|UMETA)\\b).*)?");

  /** The names of other platforms, as whole words. */
  private final Pattern peers;

  private final Map<String, Pattern> makers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /**
   * @param peers the words that name any platform wherever they stand
   * @param makers for each everyday word, its platform's other terms
   */
  PlatformContexts(Collection<String> peers, Map<String, Set<String>> makers) {
    this.peers = Pattern.compile("(?<![A-Za-z0-9])" + any(peers) + "(?![A-Za-z0-9])");
    makers.forEach(
        (word, terms) ->
            this.makers.put(
                word, compile(any(terms) + "[\\W_]{0,12}@", "@[\\W_]{0,12}" + any(terms))));
  }

  boolean namesAPlatform(Occurrence seen) {
    String spelling = seen.spelling();
    boolean lower = Character.isLowerCase(spelling.charAt(0));
    String right = seen.right();
    if (lower && right.stripLeading().startsWith("(")) {
      return false;
    }
    String left = seen.left();
    int at = left.length();
    String line = left + TERM + right;
    return fits(IN_ANY_CASE, line, at)
        || (!lower && fits(WordEdges.isCapitals(spelling) ? IN_CAPITALS : CAPITALISED, line, at))
        || fits(Objects.requireNonNull(makers.get(seen.term())), line, at)
        || ((seen.head().isEmpty() && seen.tail().isEmpty())
            ? isListed(seen, lower)
            : hasSibling(seen));
  }

  /**
   * An item among others that are platforms. In a sentence, words stand beside it and not marks.
   */
  private boolean isListed(Occurrence seen, boolean lower) {
    boolean item =
        BEFORE_ITEM.matcher(seen.left()).matches() && AFTER_ITEM.matcher(seen.right()).matches();
    String before = lower ? seen.left() : seen.before();
    String after = lower ? seen.right() : seen.after();
    return item
        && peers
            .matcher(
                before.substring(Math.max(0, before.length() - NEAR))
                    + " "
                    + after.substring(0, Math.min(NEAR, after.length())))
            .find();
  }

  /**
   * The same identifier with another platform in it, as {@code Pad_Toy} beside {@code Pad_Kite}.
   */
  private boolean hasSibling(Occurrence seen) {
    String head = seen.head();
    String tail = seen.tail();
    String near = seen.before() + " " + seen.after();
    for (int start = 0, end = 0; end <= near.length(); end++) {
      if (end == near.length() || !Occurrence.isIdentifier(near.charAt(end))) {
        int from = start + head.length();
        int to = end - tail.length();
        if (from < to
            && near.startsWith(head, start)
            && near.startsWith(tail, to)
            && peers.matcher(near.substring(from, to)).matches()) {
          return true;
        }
        start = end + 1;
      }
    }
    return false;
  }

  private static boolean fits(Pattern forms, String line, int at) {
    return forms
        .matcher(line)
        .useTransparentBounds(true)
        .useAnchoringBounds(false)
        .region(at, line.length())
        .lookingAt();
  }

  private static String any(Collection<String> words) {
    return words.stream()
        .map(word -> Pattern.quote(word).replace("@", "\\E\\x40\\Q"))
        .collect(Collectors.joining("|", "(?i:(?!)|", ")"))
        .replace("|)", ")");
  }

  private static Pattern compile(String... forms) {
    return Pattern.compile(
        Stream.of(forms)
            .map(form -> form.split("@", 2))
            .map(sides -> "(?=" + TERM + sides[1] + ")(?<=" + sides[0] + ")")
            .collect(Collectors.joining("|")));
  }
}
