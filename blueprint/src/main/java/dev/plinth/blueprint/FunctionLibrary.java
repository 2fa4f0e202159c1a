package dev.plinth.blueprint;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Functions that graphs may call; a declared service. They are the public static methods of public
 * classes, named as in the graph.
 *
 * <p>Parameters take the node's visible input pins in order; one of type {@link World} is supplied.
 * For several outputs, return a record with a component for each. A result that no pin takes is
 * written back through the first input.
 */
@ConsumerType
public interface FunctionLibrary {
  /** The class that nodes name as their {@code MemberParent}, such as {@code KismetMathLibrary}. */
  String name();

  /** The classes that hold the functions. */
  List<Class<?>> classes();
}
