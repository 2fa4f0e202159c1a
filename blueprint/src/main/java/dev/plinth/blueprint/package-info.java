/**
 * Runs Unreal's Blueprint graphs as JVM bytecode. A game gets its {@link
 * dev.plinth.blueprint.World} from {@link dev.plinth.blueprint.Blueprints}; a test makes one of its
 * own.
 *
 * {@snippet :
 * World world = Worlds.create();
 * ScriptObject door = world.spawn(world.load(Path.of("Door.t3d")));
 * door.call("Open");
 * world.tick(0.5);
 * }
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.blueprint;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
