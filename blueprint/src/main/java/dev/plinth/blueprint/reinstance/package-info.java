/**
 * Decides what to compile again, copies the class default object, and moves instances to a new
 * class.
 */
@NullMarked
package dev.plinth.blueprint.reinstance;

import org.jspecify.annotations.NullMarked;
