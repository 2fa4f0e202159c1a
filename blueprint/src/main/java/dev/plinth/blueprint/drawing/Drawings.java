package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.pseudocode.Pseudocode;
import dev.plinth.blueprint.review.Declaration;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.GraphSource;
import java.util.List;
import java.util.function.Function;

/** Draws one Blueprint. Nothing in it is masked. */
public final class Drawings {
  private Drawings() {}

  /** A picture of its graphs, one below the other. */
  public static String svg(Outline outline) {
    Sheet sheet = new Sheet();
    sheet.lines(outline.unread().stream().map(note -> "Not read: " + note).toList());
    for (GraphSource graph : outline.graphs()) {
      sheet.heading(graph.name());
      sheet.graph(List.of(new Pane("", draw(outline, graph, _ -> ""))));
    }
    sheet.lines(
        outline.graphs().isEmpty() ? List.of(outline.name() + " has no graphs.") : List.of());
    return sheet.svg(outline.name());
  }

  /** A page with its graphs, its declarations and its text. */
  public static String html(Outline outline) {
    Page page = new Page();
    Links links = new Links(outline, page.names);
    if (!outline.unread().isEmpty()) {
      page.list.add("<p class='warning'>Some of it could not be read. The text says what.</p>");
    }
    page.list.add(outline.graphs().isEmpty() ? "<ul>" : "<h2>Graphs</h2><ul>");
    for (int i = 0; i < outline.graphs().size(); i++) {
      GraphSource graph = outline.graphs().get(i);
      String view = links.views.get(i);
      page.list.add(
          "<li><a href='$'>$ <small>$</small></a></li>\n",
          Links.address(view),
          graph.name(),
          graph.nodes().size());
      page.graph(view, graph.name(), List.of(new Pane("", draw(outline, graph, links::of))));
    }
    page.list.add("</ul><h2>Class</h2><ul>");
    if (!outline.declarations().isEmpty()) {
      document(page, "Declarations", declarations(outline.declarations()));
    }
    document(page, "Text", new Markup().add("<pre>$</pre>", Pseudocode.of(outline)));
    page.list.add("</ul>");
    return page.html(
        outline.name(),
        outline.kind()
            + (outline.parent().isEmpty() ? "" : " extends " + outline.parent())
            + (outline.interfaces().isEmpty()
                ? ""
                : ", implements " + String.join(", ", outline.interfaces())));
  }

  static GraphDrawing draw(Outline outline, GraphSource graph, Function<TextObject, String> links) {
    Wording wording = new Wording(outline.name(), outline.names(), (_, value) -> value);
    return new GraphDrawing(graph, wording, new Marks(outline.names()), links);
  }

  private static void document(Page page, String title, Markup content) {
    String view = page.names.of(title);
    page.list.add("<li><a href='$'>$</a></li>\n", Links.address(view), title);
    page.document(view, title, content);
  }

  private static Markup declarations(List<Declaration> declarations) {
    Markup out = new Markup();
    Declaration.Section section = null;
    for (int i = 0; i < declarations.size(); i++) {
      Declaration declared = declarations.get(i);
      if (declared.section() != section) {
        section = declared.section();
        out.add("<h2>$</h2>\n", section.heading());
      }
      out.add(
          "<div class='entry' role='group' data-key='$' aria-label='$'><b>$</b>",
          i,
          declared.name(),
          declared.name());
      out.add(
          " <i>$</i> $",
          declared.type(),
          declared.value().isEmpty() ? "" : "= " + declared.value());
      declared.settings().forEach((key, value) -> out.add("<p>$ = $</p>", key, value));
      out.add("</div>\n");
    }
    return out;
  }
}
