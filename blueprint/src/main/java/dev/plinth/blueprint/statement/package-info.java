/**
 * The compiled form of a class, which the front end writes and the back ends and the runtime read.
 */
@NullMarked
package dev.plinth.blueprint.statement;

import org.jspecify.annotations.NullMarked;
