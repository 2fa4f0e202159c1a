package dev.plinth.porting.verify;

import dev.plinth.internal.HeaderClause;
import java.util.List;
import java.util.jar.Attributes;
import java.util.stream.Stream;
import org.osgi.framework.Constants;

/** The packages that a bundle may get from outside. */
final class Imports {
  private final List<String> named;
  private final boolean requiresBundles;

  Imports(Attributes manifest) {
    named =
        Stream.of(Constants.IMPORT_PACKAGE, Constants.DYNAMICIMPORT_PACKAGE)
            .flatMap(header -> HeaderClause.parse(manifest.getValue(header)).stream())
            .map(HeaderClause::name)
            .toList();
    requiresBundles = manifest.getValue(Constants.REQUIRE_BUNDLE) != null;
  }

  /** The package of a class, from its internal name. */
  static String packageOf(String type) {
    return type.substring(0, Math.max(0, type.lastIndexOf('/'))).replace('/', '.');
  }

  /** False only for a class that the bundle's loader will not even look for elsewhere. */
  boolean mayGive(String type) {
    String wanted = packageOf(type);
    return type.startsWith("java/")
        || requiresBundles
        || named.stream()
            .anyMatch(
                name ->
                    name.endsWith("*")
                        ? wanted.startsWith(name.substring(0, name.length() - 1))
                        : wanted.equals(name));
  }
}
