package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.diff.Comparison;
import dev.plinth.blueprint.diff.Difference;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.internal.report.Credentials;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** A picture or a page, read back by a strict parser. */
record Drawn(Element root) {
  static Drawn of(String markup) throws Exception {
    // A script is the one part of a page that is no XML.
    String script = Markup.resource("camera.js") + Markup.resource("page.js");
    return new Drawn(
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(markup.replace(script, ""))))
            .getDocumentElement());
  }

  static DiffDrawings diff(Outline before, Outline after) {
    Difference difference = Comparison.between(before, after);
    return new DiffDrawings(
        List.of(new DiffDrawings.Versions(after.name(), "", before, after, difference)),
        "",
        Credentials::mask);
  }

  Stream<Element> all(String tag) {
    NodeList found = root.getElementsByTagName(tag);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
  }

  /** The elements that have each of some classes. */
  List<Element> styled(String... classes) {
    return all("*")
        .filter(
            each -> List.of(each.getAttribute("class").split(" ")).containsAll(List.of(classes)))
        .toList();
  }

  List<String> words() {
    return all("text").map(Element::getTextContent).toList();
  }

  /** The nodes that have a body, which leaves out reroutes and comment boxes. */
  List<Box> bodies() {
    return styled("body").stream()
        .map(body -> ((Element) body.getParentNode()).getAttribute("data-box"))
        .map(box -> Stream.of(box.split(" ")).map(Integer::parseInt).toList())
        .map(box -> new Box(box.get(0), box.get(1), box.get(2), box.get(3)))
        .toList();
  }

  /** How many pairs of nodes overlap. */
  long overlaps() {
    List<Box> boxes = bodies();
    return IntStream.range(0, boxes.size())
        .boxed()
        .flatMap(i -> boxes.subList(0, i).stream().map(boxes.get(i)::shared))
        .filter(shared -> shared.width() > 0 && shared.height() > 0)
        .count();
  }
}
