/** The config service: it loads hierarchies, keeps their views and follows their files. */
@NullMarked
package dev.plinth.engine.config;

import org.jspecify.annotations.NullMarked;
