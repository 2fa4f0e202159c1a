package dev.plinth;

/** A listener's registration. Closing it, from any thread and any number of times, ends it. */
@FunctionalInterface
public interface Subscription extends AutoCloseable {
  @Override
  void close();
}
