/** The audit beside unzip and grep, and staging beside itself. */
@NullMarked
package dev.plinth.bench.staging;

import org.jspecify.annotations.NullMarked;
