/** Config layers beside ini4j. */
@NullMarked
package dev.plinth.bench.config;

import org.jspecify.annotations.NullMarked;
