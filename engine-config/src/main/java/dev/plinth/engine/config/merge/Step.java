package dev.plinth.engine.config.merge;

import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigValue;
import dev.plinth.ini.Operator;
import java.util.Optional;

/**
 * One line that touched a key.
 *
 * @param displaced the value that it overwrote or removed, if that was a single one
 */
public record Step(
    ConfigKey key,
    Operator operator,
    ConfigValue value,
    Effect effect,
    Optional<ConfigValue> displaced) {}
