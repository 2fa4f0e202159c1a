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
            Synonym.MATH,
            List.of(
                LogicFunctions.class,
                IntegerFunctions.class,
                RealFunctions.class,
                RandomFunctions.class,
                VectorFunctions.class,
                Vector2DFunctions.class,
                RotationFunctions.class,
                QuatFunctions.class,
                ColorFunctions.class,
                HueFunctions.class,
                GridFunctions.class,
                SeriesFunctions.class,
                TimeFunctions.class)),
        new Library(Synonym.ARRAY, List.of(ArrayFunctions.class)),
        new Library(Synonym.MAP, List.of(CollectionFunctions.class)),
        new Library(Synonym.SET, List.of(CollectionFunctions.class)),
        new Library(Synonym.STRING, List.of(StringFunctions.class)),
        new Library(Synonym.TEXT, List.of(TextFunctions.class)),
        new Library(Synonym.SYSTEM, List.of(SystemFunctions.class, TimerFunctions.class)),
        new Library("Actor", List.of(ActorFunctions.class)));
  }
}
