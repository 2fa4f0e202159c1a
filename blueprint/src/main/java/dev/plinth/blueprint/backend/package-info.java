/** The back ends: JVM bytecode, C++-like text and a disassembly. */
@NullMarked
package dev.plinth.blueprint.backend;

import org.jspecify.annotations.NullMarked;
