/** What a suite is made of: programs to time, timings, and the report of their ratios. */
@NullMarked
package dev.plinth.bench;

import org.jspecify.annotations.NullMarked;
