/** Walks files, archives and repositories, and gathers what names a confidential platform. */
@NullMarked
package dev.plinth.staging.audit;

import org.jspecify.annotations.NullMarked;
