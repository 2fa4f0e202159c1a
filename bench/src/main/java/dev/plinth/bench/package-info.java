/** The harness: runs suites, prints each ratio, and writes the performance page. */
@NullMarked
package dev.plinth.bench;

import org.jspecify.annotations.NullMarked;
