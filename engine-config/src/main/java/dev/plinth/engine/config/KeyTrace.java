package dev.plinth.engine.config;

import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigValue;
import dev.plinth.engine.config.layers.Source;
import dev.plinth.engine.config.merge.Merge;
import dev.plinth.engine.config.merge.MergedView;
import dev.plinth.engine.config.merge.Step;
import dev.plinth.ini.Dialect;
import java.util.ArrayList;
import java.util.List;

/** The lines that touched one key, or its indexed forms, and what they left. */
public final class KeyTrace implements Merge.Trace {
  private final ConfigKey key;
  private final List<Step> steps = new ArrayList<>();
  private final MergedView view;

  /** Merges that key alone, from some of a hierarchy's files and its command line. */
  public KeyTrace(Hierarchy hierarchy, Dialect dialect, List<Source> sources, ConfigKey key) {
    this.key = key;
    this.view = hierarchy.merge(dialect, sources, this);
  }

  /** Merges that key alone, as the hierarchy's query asks. */
  public KeyTrace(Hierarchy hierarchy, ConfigKey key) {
    this(hierarchy, hierarchy.stack().dialect(), hierarchy.found(), key);
  }

  @Override
  public boolean follows(String section, String other) {
    int length = key.key().length();
    return (other.length() == length || other.startsWith("[", length))
        && other.regionMatches(true, 0, key.key(), 0, length)
        && section.equalsIgnoreCase(key.section());
  }

  @Override
  public void add(Step step) {
    steps.add(step);
  }

  public ConfigKey key() {
    return key;
  }

  public List<Step> steps() {
    return steps;
  }

  /** A view that holds this key and no other. */
  public MergedView view() {
    return view;
  }

  public List<ConfigValue> values() {
    return view.values(key.section(), key.key());
  }

  /** The values before macros are replaced. */
  public List<String> written() {
    return view.written(key);
  }
}
