package dev.plinth.staging.audit;

import dev.plinth.internal.git.GitRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files beside a blob in a commit or the index, which need not have changed with it. */
final class GitSiblings implements Siblings, AutoCloseable {
  private final Map<String, Path> fetched = new HashMap<>();
  private final GitRepository git;
  private final String revision;
  private final GitRepository.Blob known;
  private final Copies copies;

  GitSiblings(GitRepository git, String revision, GitRepository.Blob known, Path scratch) {
    this.git = git;
    this.revision = revision;
    this.known = known;
    this.copies = new Copies(scratch);
  }

  @Override
  public Optional<Path> find(ContentPath place) throws IOException {
    String path = known.path().substring(0, known.path().lastIndexOf('/') + 1) + place.name();
    if (!fetched.containsKey(path)) {
      try (GitRepository.Opened content =
          path.equals(known.path()) ? git.open(known) : open(path)) {
        if (content != null) {
          fetched.put(path, copies.of(content.in()));
        }
      }
    }
    return Optional.ofNullable(fetched.get(path));
  }

  @Override
  public Object folder() {
    return List.of(git, revision);
  }

  @Override
  public void close() throws IOException {
    copies.close();
  }

  private GitRepository.@Nullable Opened open(String path) {
    try {
      // Git takes one name a line, and this form of it wherever it takes an id.
      return path.contains("\n")
          ? null
          : git.open(new GitRepository.Blob(path, revision + ":" + path));
    } catch (IOException missing) {
      return null;
    }
  }
}
