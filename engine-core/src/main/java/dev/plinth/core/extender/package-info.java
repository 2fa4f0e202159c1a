/**
 * Turns started bundles into platforms and services. {@code Admission} decides; {@code
 * BundleExtender} acts.
 */
@NullMarked
package dev.plinth.core.extender;

import org.jspecify.annotations.NullMarked;
