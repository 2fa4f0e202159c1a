/** Changes one key in one layer's file, and nothing else. */
@NullMarked
package dev.plinth.engine.config.edit;

import org.jspecify.annotations.NullMarked;
