package dev.plinth.platform;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.ini4j.BasicMultiMap;
import org.ini4j.MultiMap;
import org.jspecify.annotations.Nullable;

/** A read-only view of one section of ini4j's model, whose keys ignore case and are sorted. */
final class SectionEntries extends AbstractMap<String, List<String>> {
  private final MultiMap<String, String> model;
  private final Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Nobody else may keep the model. */
  SectionEntries(MultiMap<String, String> model) {
    this.model = model;
    for (String key : model.keySet()) {
      spellings.put(key, key);
    }
  }

  static SectionEntries of(Map<String, List<String>> entries) {
    if (entries instanceof SectionEntries held) {
      return held;
    }
    MultiMap<String, String> model = new BasicMultiMap<>();
    entries.forEach(model::putAll);
    return new SectionEntries(model);
  }

  /** A key as the model spells it, or else as it is. */
  String spelling(String key) {
    return spellings.getOrDefault(key, key);
  }

  @Override
  public @Nullable List<String> get(Object key) {
    String spelling = spellings.get(key);
    return spelling == null ? null : Collections.unmodifiableList(model.getAll(spelling));
  }

  @Override
  public boolean containsKey(Object key) {
    return spellings.containsKey(key);
  }

  @Override
  public Set<String> keySet() {
    return Collections.unmodifiableSet(spellings.keySet());
  }

  @Override
  public Set<Entry<String, List<String>>> entrySet() {
    Set<Entry<String, List<String>>> entries = new LinkedHashSet<>();
    for (String key : spellings.keySet()) {
      entries.add(Map.entry(key, Objects.requireNonNull(get(key))));
    }
    return Collections.unmodifiableSet(entries);
  }
}
