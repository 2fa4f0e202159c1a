/** What the commands show of several keys or several hierarchies. */
@NullMarked
package dev.plinth.engine.config.report;

import org.jspecify.annotations.NullMarked;
