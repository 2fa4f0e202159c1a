package dev.plinth.blueprint.asset;

import static java.util.Objects.requireNonNull;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.internal.assets.Asset;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;

/** Opens an asset on disk, and names the file in whatever goes wrong. */
public final class AssetFile {
  private AssetFile() {}

  /** Applies a reader to an asset, which is valid only until that returns. */
  public static <T> T read(Path file, Function<Asset, T> reader) {
    try {
      // Opening a pipe would wait for ever.
      if (!Files.isRegularFile(file)) {
        throw new NoSuchFileException(file.toString());
      }
      try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
        return reader.apply(Asset.of((offset, length) -> range(in, offset, length), in.length()));
      }
    } catch (IOException e) {
      throw ClassFiles.unreadable(file, e);
    } catch (UncheckedIOException e) {
      throw ClassFiles.unreadable(file, requireNonNull(e.getCause()));
    } catch (PlinthException e) {
      throw new PlinthException(e.problem().at(file.toString(), 0), e);
    }
  }

  private static byte[] range(RandomAccessFile in, long offset, int length) {
    try {
      byte[] bytes = new byte[length];
      in.seek(offset);
      in.readFully(bytes);
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
