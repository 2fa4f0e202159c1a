/**
 * Which modules a platform gets, and with which dependencies and defines.
 *
 * {@snippet :
 * ModulePlan plan = engine.service(ModuleRules.class).plan(platform.name());
 * Map<String, String> defines = plan.definesOf("Renderer");
 * }
 */
@Export
@Version("1.1.0")
@NullMarked
package dev.plinth.modules;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
