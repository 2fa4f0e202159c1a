package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.value.Kind;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A pin's row in its node: its label, and the field with its value beside or below that.
 *
 * @param lines what a text field reads
 * @param row the height of a row with one line
 */
record PinShape(PinText pin, String label, Field field, List<String> lines, int row) {
  enum Field {
    NONE,
    TICK,
    COLOUR,
    TEXT
  }

  static final int LINE = 14;

  /** From the node's edge to the label. */
  static final int INDENT = 28;

  private static final int WIDEST_LABEL = 320;
  private static final int MOST_LINES = 6;

  /** The editor puts a field below its label when the two are wider than this. */
  private static final int ONE_ROW = 150;

  private static final Pattern COLOUR = Pattern.compile("\\(([RGBA]=[\\d.]+,?){3,4}\\)");

  static PinShape of(PinText pin, String label, Wording wording, Density density) {
    String cut = Font.PLAIN.cut(label, WIDEST_LABEL);
    if (!Wording.hasField(pin)) {
      return new PinShape(pin, cut, Field.NONE, List.of(), density.row());
    } else if (pin.type().kind() == Kind.BOOL) {
      return new PinShape(pin, cut, Field.TICK, List.of(), density.row());
    } else if (pin.type().name().equals("LinearColor") && COLOUR.matcher(pin.literal()).matches()) {
      return new PinShape(pin, cut, Field.COLOUR, List.of(), density.row());
    }
    // A field is no taller than the editor's, which has a line for each of the value's own.
    String value = wording.value(pin);
    int most = (int) Math.clamp(value.lines().count(), 1, MOST_LINES);
    List<String> lines =
        most == 1
            ? List.of(Font.SMALL.cut(value, density.widestValue()))
            : Font.SMALL.wrap(value, density.widestValue(), most);
    return new PinShape(pin, cut, Field.TEXT, lines, density.row());
  }

  int width() {
    return INDENT + Math.max(Font.PLAIN.width(label), field == Field.NONE ? 0 : fieldBox().right());
  }

  int height() {
    return field == Field.NONE ? row : fieldBox().bottom() + padding();
  }

  /** The middle of the label, below the row's top. */
  int labelMiddle() {
    return isStacked() ? padding() + 3 : height() / 2;
  }

  /** Where the field lies, from the label's start and the row's top. */
  Box fieldBox() {
    int height = 4 + LINE * Math.max(1, lines.size());
    return isStacked()
        ? new Box(0, padding() + 12, fieldWidth(), height)
        : new Box(
            label.isEmpty() ? 0 : Font.PLAIN.width(label) + 6, padding(), fieldWidth(), height);
  }

  private int padding() {
    return (row - LINE - 4) / 2;
  }

  private int fieldWidth() {
    return Math.max(18, Font.SMALL.widest(lines) + 8);
  }

  private boolean isStacked() {
    return field == Field.TEXT
        && !label.isEmpty()
        && Font.PLAIN.width(label) + fieldWidth() > ONE_ROW;
  }
}
