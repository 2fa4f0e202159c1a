package dev.plinth.platform;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The files of a platform's bundle, as they were when it arrived. Paths are relative and use {@code
 * /}. After removal, reads throw {@link PlatformRemovedException}.
 *
 * <p>A jar gives all its entries. A folder in the drop folder gives {@code Config/} and {@code
 * Shaders/}. A platform found under {@code Engine/} or in a project's folder gives its descriptor
 * alone, since the config layers read those places themselves.
 */
@ProviderType
public interface PlatformFiles {
  /** Every file at any depth below a folder, whose name matches in any letter case; sorted. */
  List<String> list(String folder);

  /** Opens a path that {@link #list} gave. */
  InputStream open(String path) throws IOException;

  /**
   * Where a user finds that file: {@code /x/toy.jar!/Config/A.ini} or {@code /x/Toy/Config/A.ini}.
   */
  String describe(String path);
}
