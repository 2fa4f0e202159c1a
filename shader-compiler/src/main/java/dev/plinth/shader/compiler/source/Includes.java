package dev.plinth.shader.compiler.source;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The headers that one shader has reached, over all its permutations. Each is numbered, and the
 * native tools see only those numbers, so no path enters an output or a key. Safe on any thread.
 */
public final class Includes {
  /** The most headers that may be open inside one another. */
  public static final int DEEPEST = 32;

  /** An {@code #include} in the file of a number. The shader itself is 0. */
  public record Request(int from, boolean quoted, String path) {}

  private record Node(IncludePath.Found found, int parent) {}

  private final IncludePath path;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Request, Integer> numbers = new LinkedHashMap<>();

  public Includes(IncludePath path, IncludePath.Found shader) {
    this.path = path;
    nodes.add(new Node(shader, -1));
  }

  /** The file of a number. */
  public synchronized SourceText file(int number) {
    return nodes.get(number).found.source();
  }

  /** Every file so far, by number. */
  public synchronized List<SourceText> files() {
    return nodes.stream().map(node -> node.found.source()).toList();
  }

  /** Every request so far. The first gave file 1, and so on. */
  public synchronized List<Request> requests() {
    return List.copyOf(numbers.keySet());
  }

  /**
   * The number of the header that a request stands for.
   *
   * @throws PlinthException if there is none, or it may not be included
   */
  public synchronized int resolve(Request request) {
    Integer known = numbers.get(request);
    if (known != null) {
      return known;
    }
    refuseTooDeep(request.from);
    IncludePath.Found found =
        path.resolve(nodes.get(request.from).found, request.path, request.quoted)
            .orElseThrow(
                () ->
                    new PlinthException(
                        "shader-include-absent",
                        request.path + " was not found",
                        "put it in a Shaders folder, or name its folder with -I"));
    SourceText header = found.source();
    if (!header.declarations().isEmpty()) {
      throw new PlinthException(
          new Problem(
              "shader-declaration",
              header.origin(),
              header.declarations().firstKey(),
              "a header cannot declare anything",
              "move the line to the shader"));
    }
    nodes.add(new Node(found, request.from));
    numbers.put(request, nodes.size() - 1);
    return nodes.size() - 1;
  }

  /** Guarded headers may include each other, so a cycle is an error only at the depth limit. */
  private void refuseTooDeep(int from) {
    List<String> chain = new ArrayList<>();
    for (int number = from; number >= 0; number = nodes.get(number).parent) {
      chain.addFirst(file(number).origin());
    }
    if (chain.size() <= DEEPEST) {
      return;
    }
    for (int i = 0; i < chain.size(); i++) {
      int first = chain.indexOf(chain.get(i));
      if (first < i) {
        throw new PlinthException(
            "shader-include-cycle",
            "the includes form a cycle: " + String.join(" -> ", chain.subList(first, i + 1)),
            "break it, or add #pragma once");
      }
    }
    throw new PlinthException(
        "shader-include-limit", "includes are nested past the limit of " + DEEPEST, "flatten them");
  }
}
