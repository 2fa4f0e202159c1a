/** Blueprints beside Java, Lua and LuaJIT. */
@NullMarked
package dev.plinth.bench.blueprint;

import org.jspecify.annotations.NullMarked;
