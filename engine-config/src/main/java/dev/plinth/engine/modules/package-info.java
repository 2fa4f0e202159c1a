/** Reads module, plugin and target rules, and decides what a platform gets. */
@NullMarked
package dev.plinth.engine.modules;

import org.jspecify.annotations.NullMarked;
