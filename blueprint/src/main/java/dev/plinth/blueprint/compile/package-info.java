/**
 * Compiles functions to statements, and finishes the class. A new context is made for each compile.
 */
@NullMarked
package dev.plinth.blueprint.compile;

import org.jspecify.annotations.NullMarked;
