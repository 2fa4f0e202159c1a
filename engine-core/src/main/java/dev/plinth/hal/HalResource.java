package dev.plinth.hal;

/**
 * Something that a part opens, such as a window. When a method of a part or of a resource returns a
 * public interface that extends this one, the caller gets a handle for it too, and removal closes
 * what is still open. Closing a handle twice, or after removal, does nothing.
 */
public interface HalResource extends AutoCloseable {
  @Override
  void close();
}
