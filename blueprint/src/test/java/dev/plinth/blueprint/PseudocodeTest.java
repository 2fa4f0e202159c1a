package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.graph.PinDraft;
import dev.plinth.blueprint.pseudocode.Pseudocode;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.uses.Query;
import dev.plinth.blueprint.uses.Use;
import dev.plinth.blueprint.uses.Uses;
import dev.plinth.blueprint.value.Rotator;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PseudocodeTest extends ScriptFixture {
  private String text() {
    return Pseudocode.of(Outline.ofText(save("Script")));
  }

  @Test
  void branchesLoopsAndOperatorsReadAsCode() {
    NodeDraft entry = g.function("Score").out("Limit", Type.INT);
    NodeDraft branch =
        entry.then(g.branch(g.math("Greater_IntInt", Type.BOOL, add(number("Gold"), 1), entry)));
    NodeDraft after = g.result("Score").in("Sum", number("Gold"));
    NodeDraft loop = branch.then(g.forLoop(1, entry));
    loop.on("LoopBody", g.set("Gold", g.math("Multiply_IntInt", Type.INT, number("Gold"), loop)))
        .on("Completed", after);
    branch.on("else", g.print("poor").set("NodeComment", "\"Say so\\ntwice\""));
    g.node("Knot");
    g.print("lost");
    assertThat(text())
        .isEqualTo(
            """
        Blueprint Script

        == Script ==

        function Score(Limit: int)
          if (Gold + 1) > Limit
            for $Index from 1 to Limit
              Gold = Gold * $Index
            return (Sum: Gold)
          else
            // Say so
            // twice
            PrintString("poor")

        never runs
          PrintString("lost")
        """);
  }

  @Test
  void sharedValuesDoNotMultiplyAndLongChainsNeedNoStack() {
    NodeDraft value = number("Seed");
    NodeDraft last = g.event("Go");
    for (int i = 0; i < 3000; i++) {
      value = add(value, value);
      last = last.then(g.branch(true));
    }
    last.then(show(value));
    assertThat(text()).hasSizeLessThan(400_000).contains("Seed + Seed", "continued", "PrintString");
  }

  @Test
  void aRingOfValuesIsShown() {
    NodeDraft sum = add(1, 2);
    sum.pin("A").wire(sum.value());
    assertThat(text()).contains("where $Value = $Value + 2");
  }

  /**
   * The text is read as a program, and must print what the compiled graph does, for every input.
   */
  @Test
  void theTextOfAnyFlowMeansWhatItsGraphDoes() {
    Random random = new Random(18);
    for (int round = 0; round < 150; round++) {
      List<NodeDraft> nodes = new ArrayList<>();
      List<PinDraft> exits = new ArrayList<>();
      List<Integer> owners = new ArrayList<>();
      int size = 2 + random.nextInt(11);
      for (int i = 0; i < size; i++) {
        int kind = random.nextInt(5);
        NodeDraft node =
            kind < 2
                ? g.print("p" + i)
                : kind < 4
                    ? g.branch(g.get("C" + random.nextInt(3), Type.BOOL))
                    : g.node("ExecutionSequence").entrances("execute").exits("then_0", "then_1");
        for (String exit :
            kind < 2
                ? List.of("then")
                : kind < 4 ? List.of("then", "else") : List.of("then_0", "then_1")) {
          int next = i + 1 + random.nextInt(3);
          if (next < size && random.nextInt(8) > 0) {
            exits.add(node.pin(exit));
            owners.add(next);
          }
        }
        nodes.add(node.set("NodeGuid", BlueprintDraft.guid("n" + random.nextInt())));
      }
      IntStream.range(0, exits.size())
          .forEach(i -> exits.get(i).wire(nodes.get(owners.get(i)).pin("execute")));
      g.event("Go").then(nodes.getFirst());
      g.event("Other").then(nodes.get(random.nextInt(size)));
      IntStream.range(0, 3).forEach(i -> g.get("C" + i, Type.BOOL));
      String pasted = g.text();
      Path file = save("Flow" + round);
      String text = Pseudocode.of(Outline.ofText(file));
      assertThat(
              Pseudocode.of(
                  Outline.ofText(write("moved/Flow" + round + ".t3d", shuffled(pasted, random)))))
          .isEqualTo(text);
      for (int truths = 0; truths < 8; truths++) {
        BitSet set = BitSet.valueOf(new long[] {truths});
        ScriptObject object =
            world.spawn(
                world.load(file), Map.of("C0", set.get(0), "C1", set.get(1), "C2", set.get(2)));
        for (String event : List.of("Go", "Other")) {
          assertThat(new Reading(text, set).of(event))
              .as("%s with %s in%n%s", event, set, text)
              .isEqualTo(call(object, event));
        }
      }
    }
  }

  private static String shuffled(String pasted, Random random) {
    List<String> nodes = new ArrayList<>(List.of(pasted.split("(?<=End Object\n)")));
    Collections.shuffle(nodes, random);
    return Pattern.compile("(NodePos[XY]=)\\d+")
        .matcher(String.join("", nodes))
        .replaceAll(found -> found.group(1) + random.nextInt(5000));
  }

  /** Follows the text by the rules in the manual. */
  private static final class Reading {
    private final List<String> lines;
    private final BitSet truths;
    private final List<String> said = new ArrayList<>();

    Reading(String text, BitSet truths) {
      lines = text.lines().toList();
      this.truths = truths;
    }

    String of(String event) {
      follow(lines.indexOf("event " + event + "()") + 1);
      return String.join(" ", said);
    }

    private void follow(int start) {
      for (int at = start; at < lines.size() && depth(at) > 0; ) {
        String[] words = lines.get(at).strip().split("[ \"]", -1);
        switch (words[0]) {
          case "if", "unless" -> {
            int other = after(at);
            boolean hasElse =
                other < lines.size()
                    && depth(other) == depth(at)
                    && lines.get(other).endsWith("else");
            at =
                truths.get(words[1].charAt(1) - '0') == words[0].equals("if")
                    ? at + 1
                    : hasElse ? other + 1 : other;
            at = onward(at, start);
          }
          case "goto" -> {
            follow(lines.stream().map(String::strip).toList().indexOf(words[1] + ":"));
            return;
          }
          case "sequence" -> {
            for (int exit = at + 1; exit < after(at); exit = after(exit)) {
              follow(exit + 1);
            }
            at = onward(after(at), start);
          }
          case "end" -> at = lines.size();
          default -> {
            if (words[0].equals("PrintString(")) {
              said.add(words[1]);
            }
            at = onward(at + 1, start);
          }
        }
      }
    }

    /**
     * Leaves the blocks that end before a line: past an else, but never out of a sequence's exit.
     */
    private int onward(int next, int start) {
      if (next >= lines.size()) {
        return next;
      }
      int depth = depth(next - 1);
      for (int above = next - 1; above >= 0 && depth > depth(next); above--) {
        if (depth(above) < depth) {
          depth = depth(above);
          if (lines.get(above).strip().startsWith("then ") && above < start) {
            return lines.size();
          }
        }
      }
      return lines.get(next).endsWith("else") ? onward(after(next), start) : next;
    }

    private int after(int line) {
      int next = line + 1;
      while (next < lines.size() && depth(next) > depth(line)) {
        next++;
      }
      return next;
    }

    private int depth(int line) {
      return lines.get(line).length() - lines.get(line).stripLeading().length();
    }
  }

  @Test
  void everyEventThatJoinsARowOfReroutesReachesItsEnd() {
    PinDraft next = g.print("end").pin("execute");
    for (int i = 0; i < 6000; i++) {
      NodeDraft knot = g.node("Knot").entrances("InputPin").exits("OutputPin");
      knot.pin("OutputPin").wire(next);
      next = knot.pin("InputPin");
      g.event("Go" + i).pin("then").wire(next);
    }
    Outline outline = Outline.ofText(save("Script"));

    assertThat(Pseudocode.of(outline).lines().filter("  goto PrintString"::equals)).hasSize(6000);
    assertThat(Uses.in(outline, "", new Query("PrintString", true)))
        .extracting(Use::within)
        .containsExactly("Go0, Go1, Go10 and more");
  }

  @Test
  void theEndOfALongChainIsFoundWithItsEvent() {
    NodeDraft last = g.event("Go");
    for (int i = 0; i < 3000; i++) {
      last = last.then(g.branch(true));
    }
    last.then(show(number("Gold")));

    assertThat(Uses.in(Outline.ofText(save("Script")), "", new Query("Gold", true)))
        .filteredOn(use -> use.how().equals("reads"))
        .extracting(Use::within)
        .containsExactly("Go");
  }

  @Test
  void aNodeMayHaveTwoThousandPins() {
    String[] exits = IntStream.range(0, 2000).mapToObj(i -> "then_" + i).toArray(String[]::new);
    g.node("ExecutionSequence").exits(exits);
    assertThat(text()).contains("Sequence");

    g.node("ExecutionSequence").entrances("execute").exits(exits);
    assertThatThrownBy(this::text).hasMessageContaining("more than 2,000 pins");
  }

  @Test
  void aLongCommentIsWrappedAndLosesNoWord() {
    String words = "the door stays shut ".repeat(20).strip();
    g.event("Go").set("NodeComment", '"' + words + '"');

    List<String> lines = text().lines().filter(line -> line.startsWith("// ")).toList();

    assertThat(lines).allMatch(line -> line.length() < 115);
    assertThat(String.join("", lines).replace("// ", " ").strip()).isEqualTo(words);
  }

  @Test
  void aCaseNeverFallsThroughAndAnglesAndLibrariesAreNamed() {
    NodeDraft after =
        g.call("GameplayStatics", "Turn").impure().in("By", Type.of(Rotator.class), "160,0,5");
    NodeDraft choice =
        g.node("SwitchString")
            .entrances("execute")
            .in("Selection", "x")
            .exits("Default", "default", "b");
    g.event("Go").then(choice);
    choice.on("default", after).on("b", g.print("b")).on("Default", after);

    assertThat(text())
        .contains(
            """
              switch "x"
                case "default"
                  nothing
                case "b"
                  PrintString("b")
                  end
                default
                  nothing
              GameplayStatics.Turn((Pitch: 160, Yaw: 0, Roll: 5))
            """);
  }
}
