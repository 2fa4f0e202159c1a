package dev.plinth.launcher;

import dev.plinth.internal.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Splits a command line by the rules of Microsoft's C runtime. As no shell has done it, a wildcard
 * outside quotes, in the last step of a path, stands for the files that it matches if any do.
 */
final class CmdArguments {

  private CmdArguments() {}

  static List<String> of(String line) {
    List<String> arguments = new ArrayList<>();
    for (int at = 0; at < line.length(); ) {
      at = isBlank(line.charAt(at)) ? at + 1 : readWord(line, at, arguments);
    }
    return arguments;
  }

  /** Returns where the word ends. */
  private static int readWord(String line, int start, List<String> arguments) {
    StringBuilder word = new StringBuilder();
    boolean quoted = false;
    boolean wild = false;
    int backslashes = 0;
    int at = start;
    for (; at < line.length() && (quoted || !isBlank(line.charAt(at))); at++) {
      char c = line.charAt(at);
      if (c != '"') {
        word.append(c);
        wild |= !quoted && (c == '*' || c == '?');
      } else {
        // Only before a quote does a backslash escape: the next one, or the quote.
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append(c);
        } else if (quoted && line.startsWith("\"\"", at)) {
          word.append(c);
          at++;
        } else {
          quoted = !quoted;
        }
      }
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    List<String> files = wild ? matching(new File(word.toString())) : List.of();
    arguments.addAll(files.isEmpty() ? List.of(word.toString()) : files);
    return at;
  }

  private static List<String> matching(File pattern) {
    Pattern name =
        Pattern.compile(
            pattern
                .getName()
                .codePoints()
                .mapToObj(
                    c -> c == '*' ? ".*" : c == '?' ? "." : Pattern.quote(Character.toString(c)))
                .collect(Collectors.joining()),
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    try {
      return Folders.list(Path.of(pattern.getParent() == null ? "" : pattern.getParent())).stream()
          .filter(file -> name.matcher(Folders.name(file)).matches())
          .map(Path::toString)
          .toList();
    } catch (IOException | InvalidPathException noFolder) {
      return List.of();
    }
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }
}
