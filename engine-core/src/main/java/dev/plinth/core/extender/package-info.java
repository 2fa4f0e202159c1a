/** Turns started bundles into platforms and services, as the resolver decides. */
@NullMarked
package dev.plinth.core.extender;

import org.jspecify.annotations.NullMarked;
