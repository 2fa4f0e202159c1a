/** Start-up, drops and look-ups, beside Felix with SCR and FileInstall, and PF4J. */
@NullMarked
package dev.plinth.bench.host;

import org.jspecify.annotations.NullMarked;
