/** The back ends: JVM bytecode, C++-like text, a disassembly and a drawing. */
@NullMarked
package dev.plinth.blueprint.backend;

import org.jspecify.annotations.NullMarked;
