package dev.plinth.ini;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ini4j.Config;
import org.ini4j.spi.IniFormatter;

/**
 * Writes a whole ini file through ini4j, with line feeds. Whatever text it is given reads back as
 * that text, or is refused with a {@link dev.plinth.PlinthException}. A writer belongs to one
 * thread.
 */
public final class IniWriter {
  private final StringWriter out = new StringWriter();
  private final Formatter formatter = new Formatter(out);
  private final Dialect dialect;

  /** A writer for the runtime. */
  public IniWriter() {
    this(Dialect.RUNTIME);
  }

  public IniWriter(Dialect dialect) {
    this.dialect = dialect;
  }

  /** Starts a section. */
  public IniWriter section(String name) {
    String header = IniQuoting.header(name, dialect);
    if (!out.getBuffer().isEmpty()) {
      formatter.endSection();
    }
    formatter.startSection(header.substring(1, header.length() - 1));
    return this;
  }

  /** Adds {@code Key=value}. In a descriptor, repeat it to make a list. */
  public IniWriter entry(String key, String value) {
    return entry(Operator.SET, key, value);
  }

  /** Adds a line with an operator. */
  public IniWriter entry(Operator operator, String key, String value) {
    formatter.handleOption(operator.sign() + key, IniQuoting.value(operator, key, value, dialect));
    return this;
  }

  /** Adds the lines that give a key, which no earlier layer has set, exactly these values. */
  public IniWriter list(String key, List<String> values) {
    if (values.size() == 1 && !IniQuoting.needsOperator(key, dialect)) {
      return entry(key, values.getFirst());
    }
    if (values.isEmpty()) {
      return entry(dialect == Dialect.RUNTIME ? Operator.EMPTY : Operator.CLEAR, key, "");
    }
    Set<String> seen = new HashSet<>();
    for (String value : values) {
      entry(
          seen.add(value) || dialect == Dialect.BUILD ? Operator.ADD : Operator.APPEND, key, value);
    }
    return this;
  }

  /** The file's text. */
  @Override
  public String toString() {
    return out.toString();
  }

  /** ini4j's own factory searches the class path, which finds nothing inside a bundle. */
  private static final class Formatter extends IniFormatter {
    Formatter(Writer out) {
      Config config = new Config();
      config.setEscape(false);
      config.setEmptyOption(true);
      config.setStrictOperator(true);
      config.setGlobalSection(false);
      config.setLineSeparator("\n");
      setConfig(config);
      setOutput(new PrintWriter(out));
    }
  }
}
