package dev.plinth.shader.compiler.tools;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.shader.compiler.source.Includes;
import dev.plinth.shader.compiler.source.SourceText;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.lwjgl.system.MemoryUtil;

/** Answers the includes of one run of shaderc, on its thread. */
final class IncludeCallback {
  /** Headers that each include the next twice stay within the depth, and would never finish. */
  private static final int MOST_INCLUDES = 10_000;

  private final Includes shader;
  private final Function<SourceText, String> textOf;
  private final Arena arena;
  private final Map<Integer, Long> given = new HashMap<>();
  private Optional<Problem> refusal = Optional.empty();
  private int count;

  IncludeCallback(Includes shader, Function<SourceText, String> textOf, Arena arena) {
    this.textOf = textOf;
    this.shader = shader;
    this.arena = arena;
  }

  /** Why an include failed. Every later one then fails too. */
  Optional<Problem> refusal() {
    return refusal;
  }

  /** The address of a {@code shaderc_include_result}. Nothing may be thrown into native code. */
  long answer(long from, boolean quoted, long path) {
    if (refusal.isEmpty() && ++count > MOST_INCLUDES) {
      refusal =
          Optional.of(
              Problem.of(
                  "shader-include-limit",
                  "it is past the limit of " + MOST_INCLUDES + " includes",
                  "add #pragma once to its headers"));
    }
    if (refusal.isEmpty()) {
      try {
        int includer = Diagnostics.numberOf(MemoryUtil.memUTF8(from));
        int number =
            shader.resolve(new Includes.Request(includer, quoted, MemoryUtil.memUTF8(path)));
        return given.computeIfAbsent(
            number, _ -> result(Diagnostics.nameOf(number), textOf.apply(shader.file(number))));
      } catch (PlinthException e) {
        refusal = Optional.of(e.problem());
      } catch (RuntimeException e) {
        refusal =
            Optional.of(
                Problem.of("shader-source", "a header cannot be read: " + e.getMessage(), ""));
      }
    }
    return result("", Diagnostics.REFUSED);
  }

  private long result(String name, String content) {
    MemorySegment text = arena.allocateFrom(content);
    return arena
        .allocateFrom(
            ValueLayout.JAVA_LONG,
            arena.allocateFrom(name).address(),
            name.length(),
            text.address(),
            text.byteSize() - 1,
            0)
        .address();
  }
}
