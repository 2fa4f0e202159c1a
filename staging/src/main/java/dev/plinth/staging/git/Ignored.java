package dev.plinth.staging.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.ini.IniText;
import dev.plinth.staging.search.Slashed;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.eclipse.jgit.ignore.IgnoreNode;

/** What the {@code .gitignore} files below a folder keep out of git. For one thread. */
public final class Ignored {
  private final Path top;
  private final NavigableSet<String> tracked = new TreeSet<>();
  private final Map<String, IgnoreNode> rules = new HashMap<>();

  public Ignored(Path top) throws IOException {
    this.top = top.toRealPath();
    Optional<Path> workTree = GitRepository.workTreeAround(top);
    if (workTree.isPresent()) {
      try (GitRepository git = GitRepository.around(top)) {
        for (String path : git.tracked()) {
          tracked.add(Slashed.of(this.top.relativize(workTree.get().resolve(path))));
        }
      }
    }
  }

  /** Whether a relative path is ignored. What was added to git by force is not. */
  public boolean test(String path, boolean folder) throws IOException {
    String next = tracked.ceiling(path + "/");
    return !tracked.contains(path)
        && !(next != null && next.startsWith(path + "/"))
        && matches(path, folder);
  }

  private boolean matches(String path, boolean folder) throws IOException {
    int parent = path.lastIndexOf('/');
    if (parent > 0 && matches(path.substring(0, parent), true)) {
      return true;
    }
    // The nearest file with a rule for the path decides.
    for (int cut = parent; ; cut = path.lastIndexOf('/', cut - 1)) {
      Boolean ignored =
          rulesIn(path.substring(0, cut + 1)).checkIgnored(path.substring(cut + 1), folder);
      if (ignored != null || cut < 0) {
        return ignored != null && ignored;
      }
    }
  }

  private IgnoreNode rulesIn(String folder) throws IOException {
    IgnoreNode node = rules.get(folder);
    if (node == null) {
      node = new IgnoreNode();
      Path file = top.resolve(folder + ".gitignore");
      if (Files.isRegularFile(file)) {
        node.parse(new ByteArrayInputStream(IniText.read(file).text().getBytes(UTF_8)));
      }
      rules.put(folder, node);
    }
    return node;
  }
}
