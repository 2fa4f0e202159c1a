/** Services that a manifest declares, made on first use. */
@NullMarked
package dev.plinth.core.services;

import org.jspecify.annotations.NullMarked;
