package dev.plinth.blueprint.pseudocode;

import static java.util.stream.Collectors.toSet;

import dev.plinth.blueprint.review.Declaration;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.GraphSource;
import java.util.Set;

/** Writes a whole Blueprint: its header, its graphs, and then its variables and defaults. */
public final class Pseudocode {
  private Pseudocode() {}

  public static String of(Outline outline) {
    StringBuilder out = new StringBuilder();
    Lines header = new Lines();
    header.add(
        0,
        outline.kind()
            + " "
            + outline.name()
            + (outline.parent().isEmpty() ? "" : " extends " + outline.parent()));
    outline.interfaces().stream().sorted().forEach(name -> header.add(1, "implements " + name));
    outline.unread().forEach(note -> header.add(1, "not read: " + note));
    header.appendTo(out);
    Set<String> dispatchers =
        outline.declarations().stream()
            .filter(each -> each.type().equals("dispatcher"))
            .map(Declaration::name)
            .collect(toSet());
    for (GraphSource graph : outline.graphs()) {
      new GraphListing(graph, outline.names(), dispatchers.contains(graph.name()))
          .appendTo(out.append('\n'));
    }
    Lines lines = new Lines();
    Declaration.Section section = null;
    for (Declaration declared : outline.declarations()) {
      if (declared.section() != section) {
        section = declared.section();
        lines.add(0, "");
        lines.add(0, "== " + section.heading() + " ==");
      }
      lines.add(0, declared.line());
      declared.settings().forEach((key, value) -> lines.add(1, key + " = " + value));
    }
    lines.appendTo(out);
    return out.toString();
  }
}
