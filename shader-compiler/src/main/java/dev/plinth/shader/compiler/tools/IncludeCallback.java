package dev.plinth.shader.compiler.tools;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.shader.compiler.source.Includes;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.system.MemoryUtil;

/** Answers the includes of one run of shaderc, on its thread. */
final class IncludeCallback {
  /** Headers that each include the next twice stay within the depth, and would never finish. */
  private static final int MOST_INCLUDES = 10_000;

  private final FrontEnd.Input input;
  private final Arena arena;
  private final Map<Integer, Long> given = new HashMap<>();
  private Optional<Problem> refusal = Optional.empty();
  private int count;

  IncludeCallback(FrontEnd.Input input, Arena arena) {
    this.input = input;
    this.arena = arena;
  }

  /** Why an include failed. Every later one then fails too. */
  Optional<Problem> refusal() {
    return refusal;
  }

  /** The address of a {@code shaderc_include_result}. Nothing may be thrown into native code. */
  long answer(long from, boolean quoted, long path) {
    if (refusal.isEmpty()) {
      try {
        return header(
            new Includes.Request(
                Diagnostics.numberOf(MemoryUtil.memUTF8(from)), quoted, MemoryUtil.memUTF8(path)));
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

  private long header(Includes.Request request) {
    if (++count > MOST_INCLUDES) {
      throw new PlinthException(
          "shader-include-limit",
          "it is past the limit of " + MOST_INCLUDES + " includes",
          "add #pragma once to its headers");
    }
    return given.computeIfAbsent(
        input.shader().resolve(request),
        number ->
            result(Diagnostics.nameOf(number), input.textOf().apply(input.shader().file(number))));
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
