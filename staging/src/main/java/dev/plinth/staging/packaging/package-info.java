/** Makes one archive of a staged game and a Java runtime. */
@NullMarked
package dev.plinth.staging.packaging;

import org.jspecify.annotations.NullMarked;
