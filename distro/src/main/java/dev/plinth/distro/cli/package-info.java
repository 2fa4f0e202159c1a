/** The command line, and the one place that runs a command. */
@NullMarked
package dev.plinth.distro.cli;

import org.jspecify.annotations.NullMarked;
