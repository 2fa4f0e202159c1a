package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.diff.Change;
import dev.plinth.blueprint.diff.Difference;
import dev.plinth.blueprint.diff.DifferenceText;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.GraphSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Draws the graphs that differ, before and after, with their changes marked.
 *
 * @param notice a sentence for the top, or empty
 * @param shown gives a key's value as it may appear; every name and value passes through it
 */
public record DiffDrawings(List<Versions> files, String notice, BinaryOperator<String> shown) {
  private static final String TITLE = "Blueprint changes";

  /**
   * One Blueprint that differs.
   *
   * @param summary what became of it, in a few words
   */
  public record Versions(
      String path, String summary, Outline before, Outline after, Difference difference) {}

  public String svg() {
    Sheet sheet = new Sheet();
    sheet.lines(notice.isEmpty() ? List.of() : List.of(notice));
    for (Versions file : files) {
      sheet.heading(text(file.path()));
      sheet.lines(List.of(text(file.summary())));
      sheet.lines(declared(file.difference()));
      for (Difference.Graph graph : file.difference().graphs()) {
        sheet.heading(title(graph));
        List<String> lines = new ArrayList<>();
        for (Difference.Item item : listed(graph)) {
          lines.add(item.change().sign() + " " + text(item.name()));
          lines.addAll(details(item));
        }
        sheet.lines(lines);
        sheet.graph(panes(file, graph));
      }
    }
    return sheet.svg(TITLE);
  }

  public String html() {
    Page page = new Page();
    for (Versions file : files) {
      String name = text(file.difference().name());
      page.list.add("<h2 class='file'>$</h2><p>$</p><ul>", text(file.path()), text(file.summary()));
      for (Difference.Graph graph : file.difference().graphs()) {
        String view = page.names.of(name + "/" + text(graph.name));
        page.graph(view, title(graph), panes(file, graph));
        page.list.add(
            "<li><a href='$'$>$</a><ul>\n",
            Links.address(view),
            step(listed(graph).isEmpty()),
            title(graph));
        int number = 0;
        for (Difference.Item item : listed(graph)) {
          page.list.add(
              "<li><a data-step='' href='$&amp;change=$'>", Links.address(view), number++);
          page.list.add(
              "<b class='$'>$ $</b> $</a>",
              item.change(),
              item.change().sign(),
              item.change(),
              text(item.name()));
          page.list.add("$</li>\n", lines(details(item)));
        }
        page.list.add("</ul></li>");
      }
      List<String> declared = declared(file.difference());
      if (!declared.isEmpty()) {
        String view = page.names.of(name + "/Declarations");
        page.list.add("<li><a data-step='' href='$'>Declarations</a></li>", Links.address(view));
        page.document(view, "Declarations of " + name, lines(declared));
      }
      page.list.add("</ul>\n");
    }
    return page.html(TITLE, notice);
  }

  private List<Pane> panes(Versions file, Difference.Graph graph) {
    List<Pane> panes = new ArrayList<>();
    if (graph.before != null) {
      panes.add(
          new Pane(
              "Before", draw(graph, file.before(), graph.before, graph.after, Change.REMOVED)));
    }
    if (graph.after != null) {
      panes.add(
          new Pane("After", draw(graph, file.after(), graph.after, graph.before, Change.ADDED)));
    }
    return panes;
  }

  private GraphDrawing draw(
      Difference.Graph graph,
      Outline outline,
      GraphSource side,
      @Nullable GraphSource other,
      Change lone) {
    Wording wording = new Wording(outline.name(), outline.names(), shown);
    return new GraphDrawing(side, wording, Marks.of(graph, other, outline.names(), lone), _ -> "");
  }

  private String title(Difference.Graph graph) {
    return text(graph.name)
        + (graph.change == Change.CHANGED ? "" : " (" + graph.change + ")")
        + (graph.formerName.isEmpty() ? "" : " (was " + text(graph.formerName) + ")");
  }

  /** A graph that came or went is one change. */
  private static List<Difference.Item> listed(Difference.Graph graph) {
    return graph.change == Change.CHANGED ? graph.nodes : List.of();
  }

  /** Of a node that came or went, the drawing says it all. */
  private List<String> details(Difference.Item node) {
    if (node.change() != Change.CHANGED) {
      return List.of();
    }
    List<String> lines =
        DifferenceText.lines(new Difference("", List.of(), List.of(), List.of(node)), shown);
    return lines.subList(1, lines.size());
  }

  private List<String> declared(Difference all) {
    return DifferenceText.lines(
        new Difference(all.name(), all.details(), List.of(), all.declarations()), shown);
  }

  private static Markup lines(List<String> lines) {
    Markup out = new Markup();
    for (String line : lines) {
      Change change =
          line.startsWith("+")
              ? Change.ADDED
              : line.startsWith("-") ? Change.REMOVED : Change.CHANGED;
      out.add("<p class='line $'>$</p>", change, line);
    }
    return out;
  }

  /** Makes a link one of those that the keys for the next and the previous change go through. */
  private static Markup step(boolean wanted) {
    return new Markup().add(wanted ? " data-step=''" : "");
  }

  private String text(String text) {
    return shown.apply("", text);
  }
}
