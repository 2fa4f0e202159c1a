/** The program that runs the suites and writes the performance page. */
@NullMarked
package dev.plinth.bench.main;

import org.jspecify.annotations.NullMarked;
