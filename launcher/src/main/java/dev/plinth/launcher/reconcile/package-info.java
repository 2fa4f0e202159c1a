/** Brings the framework into line with the drop folders, and says what became of each file. */
@NullMarked
package dev.plinth.launcher.reconcile;

import org.jspecify.annotations.NullMarked;
