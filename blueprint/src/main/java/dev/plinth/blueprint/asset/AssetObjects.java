package dev.plinth.blueprint.asset;

import dev.plinth.PlinthException;
import dev.plinth.internal.assets.Asset;
import dev.plinth.internal.assets.Export;
import dev.plinth.internal.assets.PropertyType;
import dev.plinth.internal.assets.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the objects of one asset, and keeps a list of what could not be read. */
final class AssetObjects {
  private static final int MAX_DEPTH = 8;

  final Asset asset;
  final List<String> unread = new ArrayList<>();
  private final Set<Integer> taken = new HashSet<>();

  AssetObjects(Asset asset) {
    this.asset = asset;
  }

  /** The export that a value refers to, the first time that it is asked for. */
  Optional<Export> take(Value reference) {
    return asset.export(reference).filter(export -> taken.add(export.ref()));
  }

  /** An export's properties; none if they cannot be read. */
  Value properties(Export export, Map<String, PropertyType> declared) {
    try {
      Value properties = asset.read(export, declared).properties();
      noteUnknown(export.name(), properties);
      return properties;
    } catch (PlinthException e) {
      unread.add(export.name() + ": " + e.problem().cause());
      return Value.Struct.EMPTY;
    }
  }

  /** The properties of the export that a value refers to, if it was not taken before. */
  Value properties(Value reference) {
    return take(reference).map(export -> properties(export, Map.of())).orElse(Value.Struct.EMPTY);
  }

  /**
   * An export's properties, with each object that it owns in the place of the first reference to
   * it.
   */
  Value withOwned(Export export, Map<String, PropertyType> declared) {
    return withOwned(properties(export, declared), export, 0);
  }

  void noteUnknown(String place, Value value) {
    if (value instanceof Value.Unknown unknown) {
      unread.add(
          place
              + ": a "
              + unknown.type()
              + " of "
              + unknown.size()
              + " bytes is in a form that Plinth does not know");
    }
    for (Value item : value.items()) {
      noteUnknown(place, item);
    }
    for (Value member : value.members().values()) {
      noteUnknown(place, member);
    }
  }

  private Value withOwned(Value value, Export owner, int depth) {
    if (value instanceof Value.Items) {
      return new Value.Items(
          value.items().stream().map(item -> withOwned(item, owner, depth)).toList());
    }
    Map<String, Value> members = new LinkedHashMap<>();
    value.members().forEach((name, member) -> members.put(name, withOwned(member, owner, depth)));
    Export owned =
        asset
            .export(value)
            .filter(export -> export.outer() == owner.ref() && depth < MAX_DEPTH)
            .flatMap(_ -> take(value))
            .orElse(null);
    if (owned != null) {
      members.put(AssetContents.CLASS, new Value.Plain(asset.className(owned)));
      members.putAll(withOwned(properties(owned, Map.of()), owned, depth + 1).members());
    }
    return value instanceof Value.Struct || owned != null ? new Value.Struct(members) : value;
  }
}
