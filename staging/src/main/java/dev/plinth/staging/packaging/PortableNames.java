package dev.plinth.staging.packaging;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Keeps a package's file names to those that the player's system can hold. */
final class PortableNames {
  private static final int LONGEST = 60;
  private static final String DEVICE = "(?i:CON|PRN|AUX|NUL|(COM|LPT)[1-9]) *(\\..*)?";
  private static final Pattern UNFIT_FOR_CMD =
      Pattern.compile("(?s).*[<>:\"/\\\\|?*\\x00-\\x1f].*|.*[. ]|" + DEVICE);

  private PortableNames() {}

  /**
   * A game's name as that of its folder and script. What a shell, a class path or a jar's URL would
   * read as syntax is left out.
   */
  static String of(String game) {
    String plain =
        Normalizer.normalize(game, Normalizer.Form.NFC)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}_.'+-]+", " ")
            .replaceFirst("(?s)^[ .-]*(.{0," + LONGEST + "}).*", "$1")
            .replaceFirst("[ .]+$", "");
    return plain.isEmpty() ? "Game" : plain.matches(DEVICE) ? "Game " + plain : plain;
  }

  /**
   * @throws PlinthException with the first path that a system with {@code cmd} cannot hold
   */
  static void requireFitForCmd(Collection<String> paths) {
    Map<String, String> folded = new HashMap<>();
    for (String path : paths) {
      for (String name : path.split("/", -1)) {
        if (UNFIT_FOR_CMD.matcher(name).matches()) {
          throw refusal(path, "the player's system can have no file or folder called " + name);
        }
      }
      String twin = folded.put(path.toUpperCase(Locale.ROOT), path);
      if (twin != null) {
        throw refusal(path, "on the player's system it is the same file as " + twin);
      }
    }
  }

  private static PlinthException refusal(String path, String cause) {
    return new PlinthException(new Problem("output-path", path, 0, cause, "rename it"));
  }
}
