package dev.plinth.modules;

import dev.plinth.internal.HeaderClause;
import dev.plinth.internal.deploy.BundleHeaders;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A built bundle. It belongs to the module that has its symbolic name or its file's name.
 *
 * @param builtWith the names of the defines with which it was built, if its manifest says
 */
public record ModuleBinary(Path file, String symbolicName, Optional<List<String>> builtWith) {
  /** The manifest header in which a build lists its defines, separated by commas. */
  public static final String DEFINES = BundleHeaders.DEFINES;

  /** Takes the values of the two headers. */
  public static ModuleBinary of(Path file, String symbolicName, Optional<String> defines) {
    return new ModuleBinary(
        file,
        HeaderClause.parse(symbolicName).stream().findFirst().map(HeaderClause::name).orElse(""),
        defines.map(
            list ->
                Stream.of(list.split("[,;\\s]+", -1))
                    .map(define -> define.replace("\"", "").split("=", 2)[0])
                    .toList()));
  }

  /** Whether it is a build of a module. Letter case is ignored. */
  public boolean builds(String module) {
    return symbolicName.equalsIgnoreCase(module)
        || String.valueOf(file.getFileName()).equalsIgnoreCase(module + ".jar");
  }
}
