package dev.plinth.staging.audit;

import java.util.function.UnaryOperator;

/**
 * One entry of an Unreal container.
 *
 * @param file the container and the entry's path, as in a finding
 * @param stored the bytes that it takes in the container
 * @param state {@code read}, or why it was not
 * @param commit the commit that brought the container, or empty outside a history
 */
public record ListedEntry(
    String file, long size, long stored, String method, String state, String commit) {
  ListedEntry masked(UnaryOperator<String> mask) {
    return new ListedEntry(mask.apply(file), size, stored, mask.apply(method), state, commit);
  }
}
