package dev.plinth.blueprint.faults;

import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.internal.assets.Asset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Judges whether a function or a variable that a node names is still in the project. */
final class Members {
  /** What became of a member. */
  enum Verdict {
    /** It is there, or is Unreal's own. */
    PRESENT,
    GONE,
    /** No Blueprint at hand has it, but C++ or an asset that is not at hand may. */
    UNKNOWN
  }

  /** The names and GUIDs of a class's members, with those that it inherits. */
  private record Known(Set<String> words, boolean whole) {}

  private static final Pattern ENGINE_CLASS =
      Pattern.compile("/Script/(Engine|CoreUObject|UMG|AIModule|Blutility|GameplayAbilities)\\..*");

  private final Map<String, Optional<Known>> classes = new HashMap<>();
  private final AssetContents asset;
  private final AssetLibrary library;

  Members(AssetContents asset, AssetLibrary library) {
    this.asset = asset;
    this.library = library;
  }

  /** Only a Blueprint's members have a GUID, so one without is C++ and cannot be judged. */
  Verdict judge(String ownerPath, String name, String guid) {
    if (guid.isEmpty() || ownerPath.startsWith("/Script/") || ownerPath.startsWith("/Engine/")) {
      return Verdict.PRESENT;
    }
    Known known =
        classes.computeIfAbsent(ownerPath, _ -> owner(ownerPath).map(this::gather)).orElse(null);
    if (known == null) {
      return Verdict.UNKNOWN;
    }
    // The editor follows a rename by the GUID.
    return known.words().contains(name) || known.words().contains(guid)
        ? Verdict.PRESENT
        : known.whole() ? Verdict.GONE : Verdict.UNKNOWN;
  }

  private Optional<AssetContents> owner(String path) {
    return path.isEmpty() || Asset.isOwn(path)
        ? Optional.of(asset)
        : library.named(path, Path.of(asset.file()));
  }

  private Known gather(AssetContents start) {
    Set<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<AssetContents> lineage = library.lineage(start);
    // A member may have moved into the project's own C++, which keeps its nodes working.
    boolean whole = ENGINE_CLASS.matcher(lineage.getLast().parent()).matches();
    List<AssetContents> owners = new ArrayList<>(lineage);
    for (AssetContents each : lineage) {
      for (String path : each.interfaces()) {
        Optional<AssetContents> found = library.named(path, Path.of(each.file()));
        found.ifPresent(owners::add);
        whole &= found.isPresent() || ENGINE_CLASS.matcher(path).matches();
      }
    }
    for (AssetContents owner : owners) {
      whole &= owner.incomplete().isEmpty() && owner.unread().isEmpty();
      owner
          .variables()
          .forEach(
              variable ->
                  Collections.addAll(
                      words, variable.get("VarName").text(), variable.get("VarGuid").text()));
      owner.parts().forEach(part -> Collections.addAll(words, part.name(), part.guid()));
      for (GraphSource graph : GraphSource.withInner(owner.graphs())) {
        Collections.addAll(words, graph.name(), graph.guid(), graph.name() + "__DelegateSignature");
        for (TextObject node : graph.nodes()) {
          if (node.kind().equals("K2Node_CustomEvent") || node.kind().equals("K2Node_Event")) {
            Collections.addAll(words, node.member(), node.text("NodeGuid"));
          }
        }
      }
    }
    return new Known(words, whole);
  }
}
