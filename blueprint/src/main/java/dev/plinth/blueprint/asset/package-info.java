/**
 * Takes Blueprints, user enums and user structs from the editor's assets, and finds the assets that
 * they name.
 */
@NullMarked
package dev.plinth.blueprint.asset;

import org.jspecify.annotations.NullMarked;
