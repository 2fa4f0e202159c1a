package dev.plinth.internal.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What git itself says that the attributes of paths are. */
public final class GitAttributes {
  private GitAttributes() {}

  /** The values of some attributes, in their order, for real paths that need not exist. */
  public static Map<Path, List<String>> of(
      Path top, List<Path> paths, List<String> names, Path scratch) throws IOException {
    List<String> command = new ArrayList<>(List.of("check-attr", "--stdin", "-z"));
    command.addAll(names);
    List<String> fields =
        GitProgram.inWorkTree(top, scratch)
            .run(
                paths.stream().map(path -> path + "\0").collect(Collectors.joining()),
                command.toArray(String[]::new));
    Map<Path, List<String>> values = new HashMap<>();
    for (int at = 0; at < fields.size(); at += 3) {
      values
          .computeIfAbsent(top.resolve(fields.get(at)), _ -> new ArrayList<>())
          .add(fields.get(at + 2));
    }
    return values;
  }
}
