/**
 * The conformance suite as a JUnit Jupiter extension: see {@link
 * dev.plinth.porting.junit.PlatformConformance}.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.porting.junit;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
