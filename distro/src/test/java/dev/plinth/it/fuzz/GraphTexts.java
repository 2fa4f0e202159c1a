package dev.plinth.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.graph.GraphText;

/** Any text is graph text or is refused. */
public final class GraphTexts {
  public static final String SEED =
      """
      Begin Object Class=/Script/BlueprintGraph.K2Node_CallFunction Name="A"
         FunctionReference=(MemberParent=Class'"/Script/Engine.Lib"',MemberName="F")
         Begin Object Name="Inner"
            Pins(0)=EdGraphPin'P'
         End Object
         CustomProperties Pin (PinId=1F,PinName="x\\"",DefaultTextValue=NSLOCTEXT("a", "b", "c"),LinkedTo=(B 2E,),)
      End Object
      """;

  private GraphTexts() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    try {
      GraphText.parse(new String(bytes, UTF_8));
    } catch (PlinthException refused) {
      // Cut off, malformed, or nested past the limit.
    }
  }
}
