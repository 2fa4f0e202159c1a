package dev.plinth.log;

/**
 * Unreal's levels, from the most to the least urgent. A category shows its level and those above.
 */
public enum Verbosity {
  Fatal,
  Error,
  Warning,
  Display,
  Log,
  Verbose,
  VeryVerbose
}
