/** Joins worlds to the engine: declared services, the log and the project's files. */
@NullMarked
package dev.plinth.blueprint.service;

import org.jspecify.annotations.NullMarked;
