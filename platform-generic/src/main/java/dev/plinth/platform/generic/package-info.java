/** Every part that the JDK alone can give, which is all but gamepads. */
@NullMarked
package dev.plinth.platform.generic;

import org.jspecify.annotations.NullMarked;
