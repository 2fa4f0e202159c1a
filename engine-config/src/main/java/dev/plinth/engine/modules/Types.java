package dev.plinth.engine.modules;

import java.util.List;
import java.util.Locale;

/** Unreal's types of target and of module, and which go together. */
final class Types {
  static final String GAME = "Game";
  static final List<String> SHIPPING = List.of(GAME, "Client", "Server");
  static final List<String> TARGETS = List.of(GAME, "Client", "Server", "Editor");
  static final List<String> MODULES =
      List.of(
          "Runtime", "CookedOnly", "ClientOnly", "ServerOnly", "Developer", "Editor", "Program");

  /** The types of module that a {@code .uproject} or a {@code .uplugin} may give. */
  static final List<String> OF_DESCRIPTORS =
      NameFilter.joined(
          MODULES,
          List.of(
              "RuntimeNoCommandlet",
              "RuntimeAndProgram",
              "ClientOnlyNoCommandlet",
              "UncookedOnly",
              "DeveloperTool",
              "EditorNoCommandlet",
              "EditorAndProgram"));

  private Types() {}

  /** Every type that is not named here is a tool's, which keeps it out of a game. */
  static boolean fits(String module, String target) {
    boolean editor = target.equalsIgnoreCase("Editor");
    return switch (module.toLowerCase(Locale.ROOT)) {
      case "", "runtime", "runtimenocommandlet", "runtimeandprogram" -> true;
      case "cookedonly" -> !editor;
      case "clientonly", "clientonlynocommandlet" -> !target.equalsIgnoreCase("Server");
      case "serveronly" -> !target.equalsIgnoreCase("Client");
      case "program" -> false;
      default -> editor;
    };
  }
}
