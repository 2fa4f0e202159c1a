package dev.plinth.blueprint.drawing;

import java.util.List;

/** One SVG picture, filled from the top down. */
final class Sheet {
  private static final int MARGIN = 24;
  private static final int WIDEST_LINE = 1600;
  private static final Font HEADING = new Font(20, true);

  private final Markup out = new Markup();
  private int right = 320;
  private int bottom = MARGIN;

  void heading(String words) {
    line("heading", HEADING, words);
  }

  void lines(List<String> lines) {
    lines.forEach(line -> line("label", Font.PLAIN, line));
    bottom += lines.isEmpty() ? 0 : MARGIN;
  }

  /** Adds the versions of a graph one below the other, so that what stayed in place lines up. */
  void graph(List<Pane> panes) {
    Box all = panes.stream().map(pane -> pane.drawing().bounds()).reduce(Box::union).orElseThrow();
    for (Pane pane : panes) {
      Box bounds = pane.drawing().bounds();
      out.box("ground", new Box(MARGIN, bottom, all.width(), bounds.height()), 8);
      out.words(
          "title", MARGIN + 12, bottom + 22, pane.caption(), Font.TITLE.width(pane.caption()));
      out.add("<g transform='translate($ $)'>\n", MARGIN - all.x(), bottom - bounds.y());
      out.add("$</g>\n", pane.drawing().markup);
      bottom += bounds.height() + MARGIN;
    }
    right = Math.max(right, all.width() + 2 * MARGIN);
  }

  String svg(String title) {
    return new Markup()
        .add("<svg xmlns='http://www.w3.org/2000/svg' class='graph' xml:space='preserve' ")
        .add("width='$' height='$' viewBox='$'>\n", right, bottom, new Box(0, 0, right, bottom))
        .add("<title>$</title>\n<style>$</style>\n", title, Markup.resource("graph.css"))
        .add("<rect width='100%' height='100%' fill='#151618'/>\n$</svg>\n", out)
        .toString();
  }

  private void line(String style, Font font, String words) {
    String cut = font.cut(words, WIDEST_LINE);
    out.words(style, MARGIN, bottom + font.size(), cut, font.width(cut));
    right = Math.max(right, font.width(cut) + 2 * MARGIN);
    bottom += font.size() * 3 / 2 + 2;
  }
}
