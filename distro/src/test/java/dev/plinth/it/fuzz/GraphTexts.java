package dev.plinth.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.blueprint.graph.GraphText;
import java.nio.file.Path;
import java.util.List;

/** Any text is graph text or is refused. */
final class GraphTexts implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
        """
      Begin Object Class=/Script/BlueprintGraph.K2Node_CallFunction Name="A"
         FunctionReference=(MemberParent=Class'"/Script/Engine.Lib"',MemberName="F")
         Begin Object Name="Inner"
            Pins(0)=EdGraphPin'P'
         End Object
         CustomProperties Pin (PinId=1F,PinName="x\\"",DefaultTextValue=NSLOCTEXT("a", "b", "c"),LinkedTo=(B 2E,),)
      End Object
      """);
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    return !GraphText.parse(new String(input, UTF_8)).isEmpty();
  }
}
