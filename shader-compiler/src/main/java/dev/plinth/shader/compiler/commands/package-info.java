/** The {@code shader} commands, and the shaders' part in {@code stage}. */
@NullMarked
package dev.plinth.shader.compiler.commands;

import org.jspecify.annotations.NullMarked;
