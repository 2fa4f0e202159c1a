/** The config service: it loads hierarchies, keeps their views and follows their files. */
@NullMarked
package dev.plinth.core.config;

import org.jspecify.annotations.NullMarked;
