/** A fictional confidential console in pure Java, which runs on any host. */
@NullMarked
package dev.plinth.platform.xxx;

import org.jspecify.annotations.NullMarked;
