package dev.plinth.internal.containers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.util.ArrayList;
import java.util.List;

/** The compression methods that a container's entries refer to, from 1. */
record MethodNames(List<String> names) {
  static final int WIDTH = 32;

  static MethodNames read(Bytes in, int count) {
    List<String> names = new ArrayList<>();
    for (int left = in.bounded(count, WIDTH); left > 0; left--) {
      names.add(new String(in.take(WIDTH), ISO_8859_1).trim());
    }
    return new MethodNames(names);
  }

  String get(int number) {
    if (number < 0 || number > names.size() || (number > 0 && names.get(number - 1).isEmpty())) {
      throw new Malformed("an entry's compression method has no name");
    }
    return number == 0 ? Entry.STORED : names.get(number - 1);
  }
}
