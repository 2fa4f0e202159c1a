package dev.plinth.internal;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Finds Plinth's installation from a class path, where no engine runs yet that could be asked. */
public final class Home {
  /** The property that names it. */
  public static final String PROPERTY = "plinth.home";

  private Home() {}

  /**
   * The folder whose {@code lib/} this class came from, unless the system property names another.
   */
  public static Path find() {
    String named = System.getProperty(PROPERTY);
    if (named != null) {
      return Path.of(named);
    }
    try {
      Path jar = Path.of(Home.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return jar.resolve("../..").normalize();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
