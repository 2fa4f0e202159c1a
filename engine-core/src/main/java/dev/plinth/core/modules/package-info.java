/** Reads module, plugin and target rules, and decides what a platform gets. */
@NullMarked
package dev.plinth.core.modules;

import org.jspecify.annotations.NullMarked;
