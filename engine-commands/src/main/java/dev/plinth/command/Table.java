package dev.plinth.command;

import dev.plinth.internal.Printable;
import java.util.ArrayList;
import java.util.List;

/** Text in aligned columns. Not safe for several threads. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  /** A table with these headings, or with none. */
  public Table(String... headings) {
    if (headings.length > 0) {
      row((Object[]) headings);
    }
  }

  /** Adds a row. Control characters are shown as escapes, so a value cannot drive the terminal. */
  public Table row(Object... cells) {
    List<String> row = new ArrayList<>(cells.length);
    for (Object cell : cells) {
      row.add(printable(cell.toString()));
    }
    rows.add(row);
    return this;
  }

  /** Text from a user's file, made safe for one line of a terminal. */
  public static String printable(String text) {
    return Printable.of(text);
  }

  @Override
  public String toString() {
    int columns = 0;
    for (List<String> row : rows) {
      columns = Math.max(columns, row.size());
    }
    int[] widths = new int[columns];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    StringBuilder out = new StringBuilder();
    for (List<String> row : rows) {
      int last = row.size() - 1;
      while (last > 0 && row.get(last).isEmpty()) {
        last--;
      }
      for (int i = 0; i <= last; i++) {
        out.append(row.get(i)).repeat(' ', i == last ? 0 : widths[i] - row.get(i).length() + 2);
      }
      out.append('\n');
    }
    return out.toString();
  }
}
