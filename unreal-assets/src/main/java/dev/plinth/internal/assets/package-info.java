/**
 * Reads the {@code .uasset} and {@code .umap} files that the editor saves. Start at {@link
 * dev.plinth.internal.assets.Asset}.
 */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("1.0.0")
@NullMarked
package dev.plinth.internal.assets;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
