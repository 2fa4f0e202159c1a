package dev.plinth.engine.config.merge;

import java.util.Locale;

/** What one line did to its key. */
public enum Effect {
  SET("sets"),
  OVERWROTE("overwrites"),
  REPLACED_BY_ID("replaces the struct with the same id"),
  REPLACED_LIST("replaces the whole list"),
  APPENDED("appends"),
  ALREADY_THERE("does nothing: the value is there"),
  REMOVED("removes"),
  NO_MATCH("does nothing: no value is equal"),
  CLEARED("clears the list"),
  EMPTIED("makes the list deliberately empty"),
  DECLARED("names the field that identifies a struct");

  private final String words;

  Effect(String words) {
    this.words = words;
  }

  /** The effect as a phrase that follows the line. */
  public String words() {
    return words;
  }

  /** A stable name for scripts. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
