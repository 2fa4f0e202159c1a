package dev.plinth.staging.audit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/** The files beside one that is audited: on disk, in an archive or in a commit. */
interface Siblings {
  /** Where the content of a place in the same folder can be read, if there is such a file. */
  Optional<Path> find(ContentPath place) throws IOException;

  /** Equal for all who mean the same folder. */
  Object folder();

  static Siblings onDisk(Path file) {
    return new Siblings() {
      @Override
      public Optional<Path> find(ContentPath place) {
        return Optional.of(file.resolveSibling(place.name()))
            .filter(found -> Files.isRegularFile(found, LinkOption.NOFOLLOW_LINKS));
      }

      @Override
      public Object folder() {
        return file.resolveSibling("");
      }
    };
  }
}
