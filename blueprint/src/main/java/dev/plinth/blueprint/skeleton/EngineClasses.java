package dev.plinth.blueprint.skeleton;

import dev.plinth.blueprint.source.ClassSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Which of Unreal's common classes extends which. A class's text names its parent and no more. */
public final class EngineClasses {
  private static final Map<String, String> PARENTS = ClassSource.names();

  static {
    extend(
        "Object",
        "Actor",
        "ActorComponent",
        "AnimInstance",
        "BlueprintFunctionLibrary",
        "CheatManager",
        "DamageType",
        "DataAsset",
        "GameInstance",
        "Interface",
        "SaveGame",
        "Visual");
    extend(
        "Actor",
        "CameraActor",
        "Controller",
        "HUD",
        "Info",
        "LevelScriptActor",
        "Pawn",
        "PlayerCameraManager",
        "StaticMeshActor",
        "TriggerBase");
    extend("Pawn", "Character", "DefaultPawn");
    extend("DefaultPawn", "SpectatorPawn");
    extend("Controller", "AIController", "PlayerController");
    extend("Info", "GameModeBase", "GameStateBase", "PlayerState");
    extend("GameModeBase", "GameMode");
    extend("GameStateBase", "GameState");
    extend("TriggerBase", "TriggerBox", "TriggerCapsule", "TriggerSphere");
    extend("ActorComponent", "SceneComponent");
    extend("SceneComponent", "CameraComponent", "PrimitiveComponent");
    extend("PrimitiveComponent", "MeshComponent");
    extend("MeshComponent", "StaticMeshComponent");
    extend("DataAsset", "PrimaryDataAsset");
    extend("Visual", "Widget");
    extend("Widget", "UserWidget");
  }

  private EngineClasses() {}

  public static boolean isListed(String name) {
    return name.equalsIgnoreCase("Object") || PARENTS.containsKey(name);
  }

  /** A class and those of its ancestors that are known. */
  public static List<String> ancestry(String name) {
    return Stream.iterate(name, Objects::nonNull, PARENTS::get).toList();
  }

  private static void extend(String parent, String... children) {
    Stream.of(children).forEach(child -> PARENTS.put(child, parent));
  }
}
