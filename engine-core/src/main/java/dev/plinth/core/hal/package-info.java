/** Makes HAL parts, hands out revocable handles, and takes everything back on removal. */
@NullMarked
package dev.plinth.core.hal;

import org.jspecify.annotations.NullMarked;
