package dev.plinth.staging.git;

import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Settings under which JGit only reads. Left to itself it runs git to find the system's config,
 * writes probe files into the repository to time its file system, and keeps the result in the
 * user's home.
 */
final class ReadOnlySettings extends SystemReader.Delegate {
  private ReadOnlySettings(SystemReader original) {
    super(original);
  }

  static synchronized FileRepositoryBuilder builder() {
    if (!(SystemReader.getInstance() instanceof ReadOnlySettings)) {
      SystemReader.setInstance(new ReadOnlySettings(SystemReader.getInstance()));
    }
    return new FileRepositoryBuilder();
  }

  @Override
  public StoredConfig getSystemConfig() {
    return getUserConfig();
  }

  @Override
  public StoredConfig getUserConfig() {
    return new StoredConfig() {
      @Override
      public @Nullable String getString(String section, String subsection, String name) {
        return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION) ? "1 ms" : null;
      }

      @Override
      public void load() {}

      @Override
      public void save() {}
    };
  }
}
