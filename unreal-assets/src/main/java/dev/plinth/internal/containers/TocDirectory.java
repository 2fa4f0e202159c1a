package dev.plinth.internal.containers;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The names that a {@code .utoc} gives its chunks.
 *
 * @param paths by the chunk's number
 * @param empty the folders with nothing in them
 * @param unused the strings that are part of no path
 */
record TocDirectory(
    String mountPoint, Map<Integer, List<String>> paths, List<String> empty, List<String> unused) {
  static final TocDirectory EMPTY = new TocDirectory("", Map.of(), List.of(), List.of());

  private static final int NONE = -1;

  private record Folder(int name, int child, int sibling, int file) {}

  private record File(int name, int next, int chunk) {}

  private record Visit(int folder, String parent) {}

  static TocDirectory read(Bytes in, int chunks) {
    Names names = new Names(in.remaining());
    String mountPoint = Names.bounded(in.string());
    List<Folder> folders = new ArrayList<>();
    for (int left = in.count(16); left > 0; left--) {
      folders.add(new Folder(in.i32(), in.i32(), in.i32(), in.i32()));
    }
    List<File> files = new ArrayList<>();
    for (int left = in.count(12); left > 0; left--) {
      files.add(new File(in.i32(), in.i32(), in.i32()));
    }
    List<String> strings = new ArrayList<>();
    for (int left = in.count(4); left > 0; left--) {
      strings.add(in.string());
    }
    if (in.remaining() > 0) {
      throw new Malformed("its directory has bytes after its end");
    }

    Map<Integer, List<String>> paths = new HashMap<>();
    BitSet seenFolders = new BitSet();
    BitSet seenFiles = new BitSet();
    BitSet used = new BitSet();
    List<String> empty = new ArrayList<>();
    Deque<Visit> open = new ArrayDeque<>(List.of(new Visit(folders.isEmpty() ? NONE : 0, "")));
    while (!open.isEmpty()) {
      Visit visit = open.pop();
      if (visit.folder == NONE) {
        continue;
      }
      Folder folder = once(folders, visit.folder, seenFolders);
      String path = visit.parent;
      if (folder.name != NONE) {
        path = names.join(path, item(strings, folder.name) + "/");
        used.set(folder.name);
        if (folder.file == NONE && folder.child == NONE) {
          empty.add(path);
        }
      }
      for (int next = folder.file; next != NONE; ) {
        File file = once(files, next, seenFiles);
        if (file.chunk < 0 || file.chunk >= chunks) {
          throw new Malformed("a name leads to no chunk");
        }
        paths
            .computeIfAbsent(file.chunk, _ -> new ArrayList<>(1))
            .add(names.join(path, item(strings, file.name)));
        used.set(file.name);
        next = file.next;
      }
      open.push(new Visit(folder.sibling, visit.parent));
      open.push(new Visit(folder.child, path));
    }
    List<String> unused =
        IntStream.range(0, strings.size())
            .filter(i -> !used.get(i))
            .mapToObj(strings::get)
            .toList();
    return new TocDirectory(mountPoint, paths, empty, unused);
  }

  private static <T> T once(List<T> items, int index, BitSet seen) {
    T item = item(items, index);
    if (seen.get(index)) {
      throw new Malformed("its directory runs in a circle");
    }
    seen.set(index);
    return item;
  }

  private static <T> T item(List<T> items, int index) {
    if (index < 0 || index >= items.size()) {
      throw new Malformed("its directory refers to something that it lacks");
    }
    return items.get(index);
  }
}
