package dev.plinth.blueprint.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;

/** One HTML page that loads nothing else: a list at the side, and the views that it leads to. */
final class Page {
  /** The list at the side. */
  final Markup list = new Markup();

  final Links.Distinct names = new Links.Distinct();

  private final Markup views = new Markup();

  /** Adds a view of a graph, or of its two versions. */
  void graph(String view, String title, List<Pane> panes) {
    views.add("<section class='drawn' data-view='$' aria-label='$' hidden=''>\n", view, title);
    for (Pane pane : panes) {
      Box bounds = pane.drawing().bounds();
      views.add("<div class='pane' tabindex='0' role='group' aria-describedby='keys' ");
      views.add("aria-label='$' data-box='$'>", (title + " " + pane.caption()).strip(), bounds);
      if (!pane.caption().isEmpty()) {
        views.add("<b>$</b>", pane.caption());
      }
      views.add("<svg class='graph'><g>\n$</g></svg></div>\n", pane.drawing().markup);
    }
    views.add("</section>\n");
  }

  /** Adds a view that scrolls as a document does. */
  void document(String view, String title, Markup content) {
    views.add(
        "<section class='written' tabindex='0' data-view='$' aria-label='$' hidden=''>\n",
        view,
        title);
    views.add("$</section>\n", content);
  }

  String html(String title, String subtitle) {
    String style = Markup.resource("graph.css") + Markup.resource("page.css");
    String script = Markup.resource("camera.js") + Markup.resource("page.js");
    String policy =
        "default-src 'none'; base-uri 'none'; form-action 'none'; style-src "
            + hash(style)
            + "; script-src "
            + hash(script);
    return new Markup()
        .add(
            Markup.resource("page.html"),
            policy,
            title,
            new Markup().add(style),
            title,
            subtitle,
            list,
            views,
            new Markup().add(script))
        .toString();
  }

  /** Lets the browser use this very text and no other. */
  private static String hash(String source) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
