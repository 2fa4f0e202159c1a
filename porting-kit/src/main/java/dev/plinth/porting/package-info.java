/** The porting kit's commands. */
@NullMarked
package dev.plinth.porting;

import org.jspecify.annotations.NullMarked;
