/** The numbers, strings and counts of which Unreal's binary files are made. */
@NullMarked
package dev.plinth.internal.binary;

import org.jspecify.annotations.NullMarked;
