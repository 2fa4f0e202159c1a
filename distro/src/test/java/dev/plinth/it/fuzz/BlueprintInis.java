package dev.plinth.it.fuzz;

import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.Worlds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Any text is a class's ini, whose defaults compile, or is refused. */
final class BlueprintInis implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
"""
[Blueprint]
Format=1
Parent=/Script/Engine.Pawn
+Ancestor=Character
[Variables]
Health=real
Path=array<Vector>
Stock=map<name,int>
Seen=set<string>
Mood=enum EMood
Loot=struct S_Item
When=struct DateTime
Span=struct Timespan
Title=text
[Enums]
EMood=Calm,Cross
[Structs]
S_Item.Count=int
[Defaults]
Health=1.5e2
Path=((X=0,Y=0,Z=0),(X=5,Y=0,Z=0))
Stock=((Key,1),(Gem,2))
Seen=("a","b")
Mood=Cross
Loot=(Count=3)
When=2020.01.02-03.04.05
Span=1.02:03:04.5
Title=NSLOCTEXT("n","k","t")
[Timeline Swing]
Length=2
Alpha=((0,0),(1,10))
""");
  }

  @Override
  public boolean read(byte[] input, Path folder) throws IOException {
    List<Diagnostic> found =
        Worlds.create().check(FuzzTarget.save(folder.resolve("Door.ini"), input));
    if (found.stream().anyMatch(one -> one.code().equals("blueprint-backend"))) {
      throw new AssertionError(found);
    }
    return found.isEmpty();
  }
}
