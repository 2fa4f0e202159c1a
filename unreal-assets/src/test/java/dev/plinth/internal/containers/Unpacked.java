package dev.plinth.internal.containers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** All that a container gives. Content is in Latin-1; an entry that has none gives its state. */
record Unpacked(Container container, Map<String, String> files, String rest, long unexplained) {
  static Unpacked pak(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return of(Pak.read(channel));
    }
  }

  static Unpacked ioStore(Path utoc) throws IOException {
    Path ucas = Path.of(utoc.toString().replace(".utoc", ".ucas"));
    try (FileChannel toc = FileChannel.open(utoc);
        FileChannel data = Files.exists(ucas) ? FileChannel.open(ucas) : null) {
      return of(IoStore.read(toc).with(data == null ? Map.of() : Map.of(0, data)));
    }
  }

  static String latin(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  private static Unpacked of(Container container) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    for (Entry entry : container.entries()) {
      files.put(entry.name(), entry.state().name());
      if (entry.state() == Entry.State.READABLE) {
        try (InputStream in = entry.open()) {
          files.put(entry.name(), latin(in.readAllBytes()));
        }
      }
    }
    StringBuilder rest = new StringBuilder();
    long unexplained = 0;
    for (Leftovers leftovers : container.leftovers()) {
      rest.append(latin(leftovers.open().readAllBytes()));
      unexplained += leftovers.unexplained();
    }
    return new Unpacked(container, files, rest.toString(), unexplained);
  }
}
