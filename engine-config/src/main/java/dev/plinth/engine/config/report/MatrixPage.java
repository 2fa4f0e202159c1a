package dev.plinth.engine.config.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.command.Table;
import dev.plinth.internal.report.Credentials;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A matrix as one searchable HTML page that loads nothing else. */
public final class MatrixPage {
  private final Disclosure disclosure;
  private final StringBuilder out = new StringBuilder();

  private MatrixPage(Disclosure disclosure) {
    this.disclosure = disclosure;
  }

  /** The page, with credentials masked and confidential names left out. */
  public static String of(Matrix matrix, String project, Disclosure disclosure) throws IOException {
    MatrixPage page = new MatrixPage(disclosure);
    page.table(matrix);
    try (InputStream in =
        Objects.requireNonNull(MatrixPage.class.getResourceAsStream("matrix.html"))) {
      String template = new String(in.readAllBytes(), UTF_8);
      int table = template.indexOf("@TABLE@");
      String title = escape(disclosure.forbids(project) ? "Project" : project);
      return template.substring(0, table).replace("@TITLE@", title)
          + page.out
          + template.substring(table + "@TABLE@".length());
    }
  }

  private void table(Matrix matrix) {
    out.append("<thead><tr><th scope=col>Key</th>");
    matrix
        .columns()
        .forEach(column -> out.append("<th scope=col>").append(escape(column)).append("</th>"));
    out.append("</tr></thead>\n<tbody>\n");
    for (Matrix.Row row : matrix.rows()) {
      if (!disclosure.forbids(row.type() + " " + row.section() + " " + row.key())) {
        out.append("<tr><th scope=row><small>")
            .append(escape(row.type() + " [" + row.section() + "] "));
        out.append("</small>").append(escape(row.key())).append("</th>");
        List<List<String>> groups = row.groups();
        List<String> usual =
            groups.getFirst().size() > groups.get(1).size() ? groups.getFirst() : List.of();
        Set<String> shared = row.shared();
        matrix.columns().forEach(column -> cell(row, column, usual.contains(column), shared));
        out.append("</tr>\n");
      }
    }
    out.append("</tbody>");
  }

  private void cell(Matrix.Row row, String column, boolean usual, Set<String> shared) {
    out.append(usual ? "<td>" : "<td class=odd>");
    if (row.of(column).isEmpty()) {
      out.append(row.values().get(column) == null ? "<i>not set</i>" : "<i>empty list</i>");
    }
    for (String value : row.of(column)) {
      String shown =
          disclosure.forbids(value) ? Credentials.MASK : Credentials.mask(row.key(), value);
      out.append(shared.contains(value) ? "<p class=shared>" : "<p>")
          .append(escape(shown.isEmpty() ? "\"\"" : shown))
          .append("</p>");
    }
    out.append("</td>");
  }

  private static String escape(String text) {
    return Table.printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
