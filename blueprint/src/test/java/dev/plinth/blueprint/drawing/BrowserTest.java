package dev.plinth.blueprint.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page's script and style, under its own Content-Security-Policy. */
class BrowserTest {
  private static final String USER =
      """
      <script nonce="user">
      const seen = [];
      const press = (key, on = document.body) => on.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      const chosen = () => [...document.querySelectorAll(".current")].map(node => {
        const box = node.querySelector(".body").getBoundingClientRect(), pane = node.closest(".pane").getBoundingClientRect();
        const off = Math.hypot(box.left + box.right - pane.left - pane.right, box.top + box.bottom - pane.top - pane.bottom);
        return node.getAttribute("aria-label") + (off < 4 ? " centred" : " off");
      });
      const scales = () => [...document.querySelectorAll(".pane svg > g")].map(each => each.getCTM().a);
      press("n");
      seen.push(chosen());
      press("n");
      seen.push(chosen());
      press("+");
      seen.push(scales());
      press("ArrowLeft");
      seen.push(chosen());
      const field = document.querySelector("input");
      field.focus();
      document.execCommand("insertText", false, "<B>far away");
      seen.push(document.querySelector("[role=status]").textContent);
      press("Enter", field);
      seen.push(chosen(), document.querySelector("#found small").textContent.match(/<b>\\w+/));
      document.body.dataset.seen = seen.join("; ");
      </script>
      <script>document.body.dataset.seen = "a script ran that the policy does not name";</script>
      """;

  @TempDir Path folder;

  @Test
  void keysAndSearchLeadToEachChangeInBothVersions() throws Exception {
    Path chromium = Checkout.program("chromium");
    GraphBuilder g = new GraphBuilder();
    var event = g.event("Go");
    Outline before = Outline.ofText(Files.writeString(folder.resolve("Old.t3d"), g.text()));
    event.set("NodePosY", "900").then(g.print("<b>FarAway").set("NodePosX", "5000"));
    Outline after = Outline.ofText(Files.writeString(folder.resolve("New.t3d"), g.text()));
    String html =
        Drawn.diff(before, after).html().replace("script-src ", "script-src 'nonce-user' ");
    Path page = Files.writeString(folder.resolve("page.html"), html + USER);
    String dom =
        Launcher.of(
                chromium,
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--window-size=1400,800",
                "--user-data-dir=" + folder.resolve("browser"),
                "--dump-dom",
                page.toUri())
            .env("HOME", folder)
            .run()
            .expect(0)
            .out();
    assertThat(dom.lines().filter(line -> line.contains("<body")).findFirst().orElseThrow())
        .contains(
            "Print String centred; Go centred,Go centred; 1.25,1.25; Go off,Go off; "
                + "1 found; Print String centred; &lt;b&gt;FarAway");
  }
}
