/** Checks a platform's jar without running any of its code. */
@NullMarked
package dev.plinth.porting.verify;

import org.jspecify.annotations.NullMarked;
