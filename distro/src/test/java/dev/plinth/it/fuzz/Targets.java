package dev.plinth.it.fuzz;

import dev.plinth.PlinthException;
import dev.plinth.decoders.Waves;
import dev.plinth.engine.extract.PluginSplits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** What Jazzer calls. An input's first byte picks the parser, so that one JVM can serve all. */
public final class Targets {
  static final List<FuzzTarget> ALL =
      List.of(
          new IniLines(),
          new StructValues(),
          new GraphTexts(),
          new BlueprintInis(),
          new Assets(),
          new Paks(),
          new IoStores(),
          new ShaderTexts(),
          new HlslTexts(),
          new Messages(),
          new Recordings(),
          new BundleManifests(),
          new Waves(),
          new ConsoleVariables(),
          new PluginSplits(),
          new Baselines());

  /** These take a hundred times as long as the others, so a run of all gives them few turns. */
  private static final List<Class<?>> SLOW =
      List.of(BlueprintInis.class, HlslTexts.class, ConsoleVariables.class);

  private static final int SLOW_TURNS = 150;

  private static List<FuzzTarget> chosen = ALL;
  private static int slowTurns;

  private Targets() {}

  static String nameOf(FuzzTarget target) {
    return target.getClass().getSimpleName();
  }

  /** Takes the targets' names. */
  public static void fuzzerInitialize(String[] names) {
    chosen = ALL.stream().filter(target -> List.of(names).contains(nameOf(target))).toList();
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    if (bytes.length > 0) {
      FuzzTarget target = chosen.get(Byte.toUnsignedInt(bytes[0]) % chosen.size());
      if (chosen.size() > 1 && SLOW.contains(target.getClass()) && ++slowTurns > SLOW_TURNS) {
        return;
      }
      try {
        target.read(Arrays.copyOfRange(bytes, 1, bytes.length), Path.of("files").toAbsolutePath());
      } catch (PlinthException refused) {
        // It has a code and a cause, which is all that bad input is owed.
      }
    }
  }
}
