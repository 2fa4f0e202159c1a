package dev.plinth.engine.config.lint;

import dev.plinth.Problem;
import dev.plinth.engine.config.layers.Folder;
import dev.plinth.engine.config.layers.PlatformWords;
import dev.plinth.engine.config.layers.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Any name makes a platform's folder, so a misspelt one is read for a platform that nobody builds.
 */
public final class MisspeltFolders {
  private static final String CODE = "platform-misspelt";
  private static final String CAUSE =
      "a platform's folder is misspelt, so that platform does not read it";
  private static final String UNNAMED = "check its spelling";

  private MisspeltFolders() {}

  /**
   * Checks the folders in the {@code Config/} and {@code Platforms/} of some parts of the project.
   */
  static List<Problem> of(Tree tree, List<String> bases) {
    PlatformWords words = new PlatformWords(tree.platforms().catalog());
    Folder project = tree.project();
    List<Problem> problems = new ArrayList<>();
    for (String base : bases) {
      for (String holder : List.of(base + "Config/", base + "Platforms/")) {
        for (String name : project.names(holder)) {
          Optional<String> meant = words.meantBy(name);
          if ((meant.isPresent() || words.isSlipForSecret(name))
              && holdsConfig(project, holder + name + "/")) {
            String mend =
                meant
                    .map(word -> "did you mean " + word + "? If not, give it a descriptor")
                    .orElse(UNNAMED);
            problems.add(
                new Problem(
                    CODE, project.describe(project.respell(holder + name)), 0, CAUSE, mend));
          }
        }
      }
    }
    return problems;
  }

  /**
   * A finding as a report may give it. Nothing classifies a misspelt folder, so its name counts as
   * a secret, and a slip for a public name is placed at the folder above.
   */
  public static Problem withoutName(Problem problem) {
    return problem.code().equals(CODE) && !problem.mend().equals(UNNAMED)
        ? problem.at(String.valueOf(Path.of(problem.file()).getParent()), 0)
        : problem;
  }

  private static boolean holdsConfig(Folder project, String folder) {
    return project.names(folder).stream()
        .anyMatch(name -> name.matches("(?i).*\\.ini|Config|Custom|Plugins"));
  }
}
