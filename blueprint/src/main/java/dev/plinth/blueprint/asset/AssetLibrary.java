package dev.plinth.blueprint.asset;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.internal.assets.Asset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;

/**
 * Reads assets and the ones that they name, and remembers the last few. It serves one command or
 * one compile, since it does not notice a save. For one thread.
 */
public final class AssetLibrary {
  private static final int REMEMBERED = 128;

  private final List<Path> projectContent;
  private final ContentFolders folders;
  private final SequencedMap<Path, AssetContents> recent = new LinkedHashMap<>();

  /** The given {@code Content} folders serve an asset that lies in none. */
  public AssetLibrary(List<Path> projectContent) {
    this.projectContent = projectContent;
    folders = new ContentFolders(projectContent);
  }

  public AssetContents read(Path file) {
    AssetContents known = recent.get(file);
    AssetContents contents = known == null ? AssetContents.read(file) : known;
    recent.putLast(file, contents);
    if (recent.size() > REMEMBERED) {
      recent.pollFirstEntry();
    }
    return contents;
  }

  /** A class from any of its forms: text, an asset, or either with an ini. */
  public ClassSource classAt(Path path) {
    return ClassFiles.read(path, source -> new AssetClass(read(path), this, source).fill());
  }

  /** The file of the object at a path that another asset names, if it is at hand. */
  public Optional<Path> find(String path, Path user) {
    return Asset.isOwn(path) ? Optional.of(user) : folders.find(path, user);
  }

  /**
   * The Blueprint, enum or struct at a path that another asset names. One that cannot be read, and
   * the redirector that a moved asset leaves, count as not at hand.
   */
  public Optional<AssetContents> named(String path, Path user) {
    try {
      return find(path, user).map(this::read).filter(AssetContents::isUnderstood);
    } catch (PlinthException unreadable) {
      return Optional.empty();
    }
  }

  /** As {@link #named(String, Path)}, in the project that this library was made for. */
  public Optional<AssetContents> named(String path) {
    return projectContent.stream()
        .flatMap(content -> named(path, content.resolve("asset")).stream())
        .findFirst();
  }

  /** The user enums and structs that an asset needs, with those that the structs need in turn. */
  public List<AssetContents> userTypes(AssetContents contents, Path user) {
    List<AssetContents> types = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Deque<AssetContents> open = new ArrayDeque<>(List.of(contents));
    while (!open.isEmpty()) {
      open.pop()
          .imports()
          .forEach(
              (path, kind) -> {
                if (kind.startsWith("UserDefined") && seen.add(path)) {
                  named(path, user)
                      .ifPresent(
                          type -> {
                            types.add(type);
                            open.push(type);
                          });
                }
              });
    }
    return types;
  }

  /** A Blueprint and its ancestors, as far as they are Blueprints at hand. */
  public List<AssetContents> lineage(AssetContents contents) {
    List<AssetContents> lineage = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (AssetContents next = contents;
        next != null && seen.add(next.file());
        next = named(next.parent(), Path.of(next.file())).orElse(null)) {
      lineage.add(next);
    }
    return lineage;
  }

  /** The display names of the entries of user enums, by {@code Enum::Entry}. */
  public static Map<String, String> entryNames(List<AssetContents> types) {
    Map<String, String> names = ClassSource.names();
    for (AssetContents type : types) {
      for (Part part : type.parts()) {
        if (part.role() == Part.Role.ENUM_ENTRY) {
          names.put(type.name() + "::" + part.guid(), part.name());
        }
      }
    }
    return names;
  }
}
