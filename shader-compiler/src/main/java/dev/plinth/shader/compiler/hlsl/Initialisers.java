package dev.plinth.shader.compiler.hlsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Refuses a uniform's initialiser. No output has a place for it, and glslang drops it. */
final class Initialisers {
  private static final Set<String> BUFFERS = Set.of("cbuffer", "tbuffer");

  private Initialisers() {}

  static void refuse(List<Token> tokens) {
    Deque<Boolean> inBuffer = new ArrayDeque<>(List.of(false));
    List<String> statement = new ArrayList<>();
    String name = "";
    int depth = 0;
    int angles = 0;
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      if (depth > 0) {
        depth += token.opens() ? 1 : token.closes() ? -1 : 0;
        if (depth == 0 && token.is("}") && statement.contains("(") && !statement.contains("=")) {
          // A function ends without a semicolon.
          statement.clear();
        }
      } else if (token.is("{")
          && (statement.contains("namespace") || statement.stream().anyMatch(BUFFERS::contains))) {
        inBuffer.push(!statement.contains("namespace"));
        statement.clear();
      } else if (token.is("}") || (token.is(";") && angles == 0)) {
        if (token.is("}") && inBuffer.size() > 1) {
          inBuffer.pop();
        }
        statement.clear();
      } else if (!statement.contains("=") && (token.is("<") || token.is(">") || angles > 0)) {
        // These hold a type's arguments, or annotations.
        angles += token.is("<") ? 1 : token.is(">") ? -1 : 0;
      } else if (token.is("=") && isDropped(statement, inBuffer.element(), tokens.get(at + 1))) {
        throw token.refusal(
            name + " is a uniform, and so cannot have an initialiser",
            "set it from the program and delete the initialiser, or make it a global static const");
      } else {
        name = token.isWord() && (at == 0 || !tokens.get(at - 1).is(":")) ? token.text() : name;
        depth = token.opens() ? 1 : 0;
        statement.add(token.text());
      }
    }
  }

  /** glslang takes a global {@code const} for a constant, and warns of a sampler's state itself. */
  private static boolean isDropped(List<String> statement, boolean inBuffer, Token value) {
    return inBuffer
        || !(statement.contains("static")
            || statement.contains("groupshared")
            || (statement.contains("const") && !statement.contains("uniform"))
            || value.is("sampler_state"));
  }
}
