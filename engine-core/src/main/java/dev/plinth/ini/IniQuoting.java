package dev.plinth.ini;

import dev.plinth.PlinthException;
import java.util.ArrayList;
import java.util.List;

/**
 * Spells names and values so that they read back unchanged. Each spelling is tried on the reader,
 * so the two cannot drift apart.
 */
public final class IniQuoting {
  private IniQuoting() {}

  /**
   * The header line of a section.
   *
   * @throws PlinthException if no header reads back as that name
   */
  public static String header(String section, Dialect dialect) {
    String header = "[" + section + "]";
    IniLine read = new IniReader(header + "\n", dialect).next();
    if (read == null || read.kind() != IniLine.Kind.HEADER || !read.section().equals(section)) {
      throw unwritable("the section name '" + section + "'");
    }
    return header;
  }

  /**
   * What to write after {@code =}: the value as it is where that is safe, else quoted.
   *
   * @throws PlinthException if no line reads back as that operator, key and value
   */
  public static String value(Operator operator, String key, String value, Dialect dialect) {
    List<String> spellings = new ArrayList<>();
    if (value.startsWith("(")
        || (!value.contains(";") && !value.contains("# ") && !value.contains("|"))) {
      spellings.add(value);
    }
    spellings.add(dialect == Dialect.BUILD ? '"' + value + '"' : quoted(value, ""));
    // A stray quote in the key turns the value's quotes inside out.
    spellings.add(quoted(value, "\"{}/|\\"));
    for (String written : spellings) {
      List<IniLine> read =
          IniReader.lines("[]\n" + operator.sign() + key + "=" + written + "\n;", dialect);
      IniLine line = read.get(1);
      if (read.size() == 3
          && line.kind() == IniLine.Kind.ENTRY
          && line.operator() == operator
          && line.key().equals(key)
          && line.value().equals(value)) {
        return written;
      }
    }
    throw unwritable("the key '" + key + "' or its value");
  }

  /**
   * Whether a key needs an operator before it, because its own first character would be misread.
   */
  public static boolean needsOperator(String key, Dialect dialect) {
    return Operator.of(key, dialect) != Operator.SET
        || key.isEmpty()
        || "~;[/".indexOf(key.charAt(0)) >= 0
        || Character.isWhitespace(key.charAt(0));
  }

  private static String quoted(String value, String inOctal) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      int simple = "\\\"\n\r\t".indexOf(c);
      if (inOctal.indexOf(c) >= 0 || (c < ' ' && simple < 0)) {
        out.append('\\').append(c >> 6).append((c >> 3) & 7).append(c & 7);
      } else if (simple >= 0) {
        out.append('\\').append("\\\"nrt".charAt(simple));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }

  private static PlinthException unwritable(String what) {
    return new PlinthException(
        "ini-unwritable",
        what + " cannot be written so that Unreal reads it back",
        "leave line breaks, braces, '=', '//' and leading operators out of names");
  }
}
