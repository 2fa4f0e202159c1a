package dev.plinth.blueprint;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/** Runs in place of a node that Plinth cannot run. */
@ConsumerType
@FunctionalInterface
public interface StandIn {
  /**
   * Takes the node's inputs and gives its outputs, both by pin name. An absent output is zero.
   * Execution leaves by the first exit, unless another's name gives true.
   */
  Map<String, ?> run(Map<String, @Nullable Object> inputs);
}
