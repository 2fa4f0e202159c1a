/** Steps of the build that make the installation. */
@NullMarked
package dev.plinth.distro;

import org.jspecify.annotations.NullMarked;
