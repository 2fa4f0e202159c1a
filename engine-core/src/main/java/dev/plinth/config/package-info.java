/**
 * Layered config, read as Unreal reads it.
 *
 * {@snippet :
 * record Display(int width, int height, boolean fullscreen) {}
 *
 * Config config = engine.service(Config.class);
 * ConfigQuery query = ConfigQuery.of("Game", platform.name());
 * Display display = config.view(query).bind("Display", new Display(1280, 720, false));
 * Subscription changes = config.listen(query, change -> apply(change.view()));
 * }
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.config;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
