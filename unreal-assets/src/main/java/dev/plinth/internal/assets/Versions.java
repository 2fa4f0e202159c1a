package dev.plinth.internal.assets;

import java.util.Map;

/**
 * The numbers that say which fields a file has. The engine's own version cannot, since a build from
 * source records it as 0.0.
 *
 * @param ue5 0 in a file of UE4
 * @param blueprints a custom version like those after it, which is -1 where the file lacks it
 */
public record Versions(
    int ue4,
    int ue5,
    int blueprints,
    int framework,
    int release,
    int editor,
    int ue5Main,
    int ue5Release,
    int fortnite) {

  static Versions of(int ue4, int ue5, Map<String, Integer> custom) {
    return new Versions(
        ue4,
        ue5,
        custom.getOrDefault("B0D832E41F894F0DACCF7EB736FD4AA2", -1),
        custom.getOrDefault("CFFC743F43B04480939114DF171D2073", -1),
        custom.getOrDefault("9C54D522A8264FBE9421074661B482D0", -1),
        custom.getOrDefault("E4B068EDF49442E9A231DA0B2E46BB41", -1),
        custom.getOrDefault("697DD581E64F41ABAA4A51ECBEB7B628", -1),
        custom.getOrDefault("D89B5E4224BD4D468412ACA8DF641779", -1),
        custom.getOrDefault("601D1886AC644F84AA16D3DE0DEAC7D6", -1));
  }

  /** Whether a property's tag spells out its whole type, as it does from 5.4. */
  boolean hasFullTypes() {
    return ue5 >= 1012;
  }
}
