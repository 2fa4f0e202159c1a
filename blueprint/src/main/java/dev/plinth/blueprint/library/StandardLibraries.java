package dev.plinth.blueprint.library;

import dev.plinth.blueprint.FunctionLibrary;
import java.util.List;

/** Which classes make up which of Unreal's libraries. */
public final class StandardLibraries {
  private record Library(String name, List<Class<?>> classes) implements FunctionLibrary {}

  private StandardLibraries() {}

  public static List<FunctionLibrary> all() {
    return List.of(
        new Library(
            "KismetMathLibrary",
            List.of(
                LogicFunctions.class,
                IntegerFunctions.class,
                RealFunctions.class,
                RandomFunctions.class,
                VectorFunctions.class,
                Vector2DFunctions.class,
                RotationFunctions.class,
                QuatFunctions.class,
                ColorFunctions.class)),
        new Library("KismetArrayLibrary", List.of(ArrayFunctions.class)),
        new Library("BlueprintMapLibrary", List.of(CollectionFunctions.class)),
        new Library("BlueprintSetLibrary", List.of(CollectionFunctions.class)),
        new Library("KismetStringLibrary", List.of(StringFunctions.class)),
        new Library("KismetTextLibrary", List.of(TextFunctions.class)),
        new Library("KismetSystemLibrary", List.of(SystemFunctions.class, TimerFunctions.class)),
        new Library("Actor", List.of(ActorFunctions.class)));
  }
}
