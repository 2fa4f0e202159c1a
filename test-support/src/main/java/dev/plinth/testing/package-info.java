/** Fixtures for tests of any module: real jars, broken ones too, and the real launcher. */
@NullMarked
package dev.plinth.testing;

import org.jspecify.annotations.NullMarked;
