/** What the commands show of several keys or several hierarchies. */
@NullMarked
package dev.plinth.core.config.report;

import org.jspecify.annotations.NullMarked;
