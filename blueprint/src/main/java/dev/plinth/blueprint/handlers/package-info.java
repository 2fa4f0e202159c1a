/** The handlers of the standard nodes, a class for each family. */
@NullMarked
package dev.plinth.blueprint.handlers;

import org.jspecify.annotations.NullMarked;
