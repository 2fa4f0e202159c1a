/** The HAL of Linux, on libc. The layouts are those of 64-bit x86 and Arm. */
@NullMarked
package dev.plinth.platform.linux;

import org.jspecify.annotations.NullMarked;
