package dev.plinth.staging.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeMap;

/** What goes into one file of an output. */
public interface Content {
  InputStream open() throws IOException;

  /** Text that is cheap to get, and differs when the bytes may differ. */
  String stamp() throws IOException;

  boolean isExecutable() throws IOException;

  /** The bytes of a file, which are read when they are needed. */
  static Content of(Path file) {
    return new Content() {
      @Override
      public InputStream open() throws IOException {
        return Files.newInputStream(file);
      }

      @Override
      public String stamp() throws IOException {
        return stampOf(file.toRealPath());
      }

      @Override
      public boolean isExecutable() throws IOException {
        return Permissions.isExecutable(file);
      }
    };
  }

  /** Bytes that are at hand. */
  static Content of(byte[] bytes, boolean executable) {
    return new Content() {
      @Override
      public InputStream open() {
        return new ByteArrayInputStream(bytes);
      }

      @Override
      public String stamp() {
        return Manifest.hash(bytes);
      }

      @Override
      public boolean isExecutable() {
        return executable;
      }
    };
  }

  /** The time of the last status change cannot be set back, where the system has one. */
  static String stampOf(Path file) throws IOException {
    boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    String wanted =
        (unix ? "unix:ctime," : "basic:creationTime,") + "size,lastModifiedTime,fileKey";
    return new TreeMap<>(Files.readAttributes(file, wanted, NOFOLLOW_LINKS)).toString();
  }
}
