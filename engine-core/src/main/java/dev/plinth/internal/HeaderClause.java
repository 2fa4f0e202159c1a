package dev.plinth.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.felix.utils.manifest.Clause;
import org.apache.felix.utils.manifest.Parser;
import org.jspecify.annotations.Nullable;

/** One clause of an OSGi manifest header, such as one package of {@code Import-Package}. */
public final class HeaderClause {
  private final Clause clause;

  private HeaderClause(Clause clause) {
    this.clause = clause;
  }

  /**
   * The clauses of a header; none if it is absent or blank.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  public static List<HeaderClause> parse(@Nullable String header) {
    List<HeaderClause> clauses = new ArrayList<>();
    if (header != null && !header.isBlank()) {
      for (Clause clause : clausesOf(header)) {
        clauses.add(new HeaderClause(clause));
      }
    }
    return clauses;
  }

  private static Clause[] clausesOf(String header) {
    try {
      Clause[] clauses = Parser.parseHeader(header);
      if (clauses.length == 0) {
        throw new IllegalArgumentException("it names nothing");
      }
      return clauses;
    } catch (IndexOutOfBoundsException e) {
      // Felix takes a lone quote for both ends of a value.
      throw new IllegalArgumentException("a quote is not closed in " + header, e);
    }
  }

  /** What stands before the first semicolon: a package, a bundle or a namespace. */
  public String name() {
    return clause.getName();
  }

  /** The value of {@code key=value}, without its quotes. */
  public Optional<String> attribute(String key) {
    return Optional.ofNullable(clause.getAttribute(key));
  }

  /** Every {@code key=value}, in order. A key may come several times. */
  public List<Map.Entry<String, String>> attributes() {
    return Stream.of(clause.getAttributes())
        .map(attribute -> Map.entry(attribute.getName(), attribute.getValue()))
        .toList();
  }

  /** The value of {@code key:=value}, without its quotes. */
  public Optional<String> directive(String key) {
    return Optional.ofNullable(clause.getDirective(key));
  }

  /** Whether it has {@code resolution:=optional}. */
  public boolean isOptional() {
    return "optional".equals(clause.getDirective("resolution"));
  }

  /** Whether it exports or imports a package that only Plinth's own bundles may use. */
  public boolean isInternal() {
    return (name() + ".").startsWith(HeaderClause.class.getPackageName() + ".");
  }
}
