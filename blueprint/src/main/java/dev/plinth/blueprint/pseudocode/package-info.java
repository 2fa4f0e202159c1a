/** Writes any Blueprint as text for people, in which moving a node changes no line. */
@NullMarked
package dev.plinth.blueprint.pseudocode;

import org.jspecify.annotations.NullMarked;
