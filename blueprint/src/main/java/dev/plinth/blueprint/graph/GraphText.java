package dev.plinth.blueprint.graph;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parser of clipboard text and whole-asset exports. */
public final class GraphText {
  /** The most nodes in a class, macros expanded. */
  public static final int MAX_NODES = 100_000;

  private static final int MAX_DEPTH = 64;

  private final TextObject document = new TextObject("", "", 0);
  private final Deque<TextObject> open = new ArrayDeque<>();
  private int number;
  private int nodes;

  private GraphText() {}

  /**
   * The outermost objects of a text.
   *
   * @throws dev.plinth.PlinthException with the line, if the text is malformed, cut off or past a
   *     limit
   */
  public static List<TextObject> parse(String text) {
    GraphText parser = new GraphText();
    int end;
    int lf = -1;
    int cr = -1;
    for (int start = text.startsWith("\uFEFF") ? 1 : 0;
        start < text.length();
        start = end + (end == cr && lf == cr + 1 ? 2 : 1)) {
      lf = lf >= start ? lf : next(text, '\n', start);
      cr = cr >= start ? cr : next(text, '\r', start);
      end = Math.min(lf, cr);
      parser.read(text.substring(start, end).strip());
    }
    if (!parser.open.isEmpty()) {
      throw parser.located(syntax("the text ends before End Object"), "");
    }
    return parser.document.children();
  }

  private static int next(String text, char c, int from) {
    int at = text.indexOf(c, from);
    return at < 0 ? text.length() : at;
  }

  private void read(String line) {
    number++;
    try {
      if (starts(line, "Begin Object")) {
        begin(line);
      } else if (line.isEmpty()) {
        return;
      } else if (open.isEmpty()) {
        throw syntax("expected Begin Object");
      } else if (line.equalsIgnoreCase("End Object")) {
        end(open.pop());
      } else if (starts(line, "CustomProperties Pin")) {
        open.element().pins.add(PinText.of(Fields.of(line)));
      } else if (!starts(line, "CustomProperties")) {
        property(line);
      }
    } catch (PlinthException e) {
      throw located(e, line);
    }
  }

  private void begin(String line) {
    String kind = Fields.objectName(header(line, " Class="));
    String name = header(line, " Name=");
    TextObject outer = open.isEmpty() ? document : open.element();
    // An export declares its objects first, and fills them in later under their names alone.
    TextObject object = kind.isEmpty() ? outer.childrenByName.get(name) : null;
    if (object == null) {
      object = new TextObject(kind, name, number);
      outer.children.add(object);
      outer.childrenByName.put(name, object);
      if (kind.startsWith("K2Node") && ++nodes > MAX_NODES) {
        throw new PlinthException(
            "blueprint-limit", "there are more than 100,000 nodes", "split the class");
      }
    }
    if (open.size() == MAX_DEPTH) {
      throw new PlinthException(
          "blueprint-limit", "objects nest more than " + MAX_DEPTH + " deep", "");
    }
    open.push(object);
  }

  private static void end(TextObject object) {
    if (object.pins.isEmpty()) {
      object.listed("Pins").forEach(pin -> object.pins.add(PinText.of(pin)));
    }
  }

  private void property(String line) {
    int equals = line.indexOf('=');
    if (equals < 1) {
      throw syntax("expected a property or End Object");
    }
    int index = line.lastIndexOf('(', equals);
    String key = Fields.unquote(line.substring(0, index < 0 ? equals : index).strip());
    String value = line.substring(equals + 1).strip();
    if (value.startsWith("(")) {
      // Checked now, so that the error has this line and later readers cannot fail.
      Fields.of(value);
    }
    open.element().properties.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(value);
  }

  private static String header(String line, String key) {
    for (int at = line.indexOf(' '); at >= 0; at = line.indexOf(' ', at + 1)) {
      if (line.regionMatches(true, at, key, 0, key.length())) {
        int start = at + key.length();
        int end =
            line.startsWith("\"", start)
                ? Fields.closingQuote(line, start) + 1
                : next(line, ' ', start);
        return Fields.unquote(line.substring(start, Math.min(end, line.length())));
      }
    }
    return "";
  }

  private PlinthException located(PlinthException e, String line) {
    String place = open.isEmpty() ? "" : open.element().name();
    Matcher pin = Pattern.compile("PinName=\"([^\"]{0,200})\"").matcher(line);
    place += pin.find() ? ", pin " + pin.group(1) : "";
    Problem problem = e.problem();
    return new PlinthException(
        new Problem(
            problem.code(),
            "",
            number,
            (place.isEmpty() ? "" : place + ": ") + problem.cause(),
            problem.mend()));
  }

  private static PlinthException syntax(String cause) {
    return new PlinthException("blueprint-syntax", cause, "copy the nodes again, whole");
  }

  private static boolean starts(String line, String words) {
    return line.regionMatches(true, 0, words, 0, words.length());
  }
}
