/** The porting kit, from an empty folder to an active platform. */
@NullMarked
package dev.plinth.bench.porting;

import org.jspecify.annotations.NullMarked;
