/** What each HAL part promises, as checks that any platform can be held to. */
@NullMarked
package dev.plinth.porting.contract;

import org.jspecify.annotations.NullMarked;
