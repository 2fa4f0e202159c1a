package dev.plinth.engine.config;

import dev.plinth.config.LayerVersion;
import dev.plinth.paths.Directories;
import java.io.File;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Replaces {@code %GAME%} and its kin. A folder's name ends with a slash, as it does in Unreal. */
record Macros(Directories directories, LayerVersion version) implements UnaryOperator<String> {
  @Override
  public String apply(String written) {
    int open = written.indexOf('%');
    if (open < 0) {
      return written;
    }
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (int close = written.indexOf('%', open + 1);
        open >= 0 && close > 0;
        close = written.indexOf('%', open + 1)) {
      String value = valueOf(written.substring(open + 1, close));
      if (value != null) {
        out.append(written, copied, open).append(value);
        copied = close + 1;
      }
      open = value == null ? close : written.indexOf('%', copied);
    }
    return copied == 0 ? written : out.append(written, copied, written.length()).toString();
  }

  private @Nullable String valueOf(String macro) {
    return switch (macro) {
      case "GAME" -> directories.projectName();
      case "GAMEDIR" -> folder(directories.project());
      case "ENGINEDIR" -> folder(directories.engine());
      case "ENGINEUSERDIR", "ENGINEVERSIONAGNOSTICUSERDIR" ->
          folder(directories.engineUser().path());
      case "APPSETTINGSDIR" -> folder(directories.user().application());
      case "GAMESAVEDDIR" -> version == LayerVersion.UE_5 ? folder(directories.saved()) : null;
      default -> null;
    };
  }

  private static String folder(Path path) {
    return path.toString().replace(File.separatorChar, '/') + "/";
  }
}
