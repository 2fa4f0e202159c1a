package dev.plinth.staging.output;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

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
        return file + stampOf(file);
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
  static String stampOf(Path file, LinkOption... options) throws IOException {
    boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    String time = unix ? "ctime" : "lastModifiedTime";
    Map<String, Object> read =
        Files.readAttributes(file, (unix ? "unix:size," : "size,") + time, options);
    FileTime changed = (FileTime) Objects.requireNonNull(read.get(time));
    return " " + read.get("size") + " " + changed.to(TimeUnit.NANOSECONDS);
  }
}
