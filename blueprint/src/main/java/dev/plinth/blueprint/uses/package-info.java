/** Finds where Blueprints call a function, or use a variable or a class. */
@NullMarked
package dev.plinth.blueprint.uses;

import org.jspecify.annotations.NullMarked;
