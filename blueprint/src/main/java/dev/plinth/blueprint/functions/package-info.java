/**
 * Creates the function list: copies every graph into one ubergraph, wires it and expands its nodes.
 */
@NullMarked
package dev.plinth.blueprint.functions;

import org.jspecify.annotations.NullMarked;
