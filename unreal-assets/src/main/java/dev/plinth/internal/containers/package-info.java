/**
 * Lists the containers of a packaged game, and reads their stored and zlib entries. {@link
 * dev.plinth.internal.containers.Pak} and {@link dev.plinth.internal.containers.IoStore} each give
 * a {@link dev.plinth.internal.containers.Container}.
 */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("1.0.0")
@NullMarked
package dev.plinth.internal.containers;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
