package dev.plinth.core.extender;

import dev.plinth.platform.PlatformFiles;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.PlatformRemovedException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.osgi.framework.Bundle;

/** The entries of a platform's bundle. */
final class BundleFiles implements PlatformFiles {
  private final Bundle bundle;
  private final PlatformName name;
  private final Runnable requirePresent;

  /** It changes when the same bytes move to another file name. */
  volatile String origin;

  BundleFiles(Bundle bundle, PlatformName name, Runnable requirePresent) {
    this.bundle = bundle;
    this.name = name;
    this.requirePresent = requirePresent;
    this.origin = bundle.getLocation() + "!/";
  }

  @Override
  public List<String> list(String folder) {
    requirePresent.run();
    String start = folder.isEmpty() || folder.endsWith("/") ? folder : folder + "/";
    List<String> paths = new ArrayList<>();
    try {
      Enumeration<URL> entries = bundle.findEntries("/", "*", true);
      for (URL entry : entries == null ? List.<URL>of() : Collections.list(entries)) {
        String path =
            entry.getPath().substring(1) + (entry.getRef() == null ? "" : "#" + entry.getRef());
        if (!path.endsWith("/") && path.regionMatches(true, 0, start, 0, start.length())) {
          paths.add(path);
        }
      }
    } catch (IllegalStateException uninstalled) {
      throw new PlatformRemovedException(name);
    }
    Collections.sort(paths);
    return paths;
  }

  @Override
  public InputStream open(String path) throws IOException {
    requirePresent.run();
    try {
      URL entry = bundle.getEntry(path);
      if (entry == null) {
        throw new NoSuchFileException(describe(path));
      }
      return entry.openStream();
    } catch (IllegalStateException uninstalled) {
      throw new PlatformRemovedException(name);
    }
  }

  @Override
  public String describe(String path) {
    return origin + path;
  }
}
