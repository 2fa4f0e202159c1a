/** The formats of the public graphics APIs, and where each puts a resource. */
@NullMarked
package dev.plinth.shader.compiler.formats;

import org.jspecify.annotations.NullMarked;
