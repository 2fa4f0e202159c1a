package dev.plinth.staging.secrets;

import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.platform.PlatformName;
import dev.plinth.staging.search.TermMatch;
import dev.plinth.staging.search.TermSearch;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/**
 * Decides which mentions are leaks, for one audience. Paths are relative to what is audited and use
 * {@code /}, also to step into an archive. Safe on any thread.
 */
public final class Policy {
  private static final String PORT = "platform-";
  private static final Pattern BRANCH_NODE =
      Pattern.compile("Switch(Enum|Integer|Name|String)(_\\d+)?");
  private static final Set<String> BRANCH_CODE =
      Set.of("SwitchCase", "TableSwitchInstruction", "switchOn");

  private record Exceptions(List<String> identifiers, List<String> paths) {}

  private final boolean workspace;
  private final Map<String, Set<PlatformName>> hidden;
  private final Map<PlatformName, Exceptions> exceptions = new HashMap<>();

  /** The platforms that may be named inside a folder, by the folder's name. */
  private final Map<String, Set<PlatformName>> insiders =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final TermSearch search;

  /** Filled on first use: JGit is a signed jar, and loading from it costs a short run dearly. */
  private final Map<String, FastIgnoreRule> compiled = new ConcurrentHashMap<>();

  Policy(Secrets secrets, Set<PlatformName> disclosed, boolean workspace) {
    this.workspace = workspace;
    hidden = secrets.hiddenFrom(disclosed);
    PlatformCatalog catalog = secrets.catalog();
    for (PlatformName name : catalog.confidential()) {
      if (!disclosed.contains(name)) {
        exceptions.put(
            name,
            new Exceptions(
                AuditRules.values(catalog.sources(name), AuditRules.IDENTIFIERS),
                AuditRules.values(catalog.sources(name), AuditRules.PATHS)));
      }
      for (String folder : catalog.folders(List.of(name))) {
        if (secrets.isTerm(folder)) {
          insiders.merge(folder, catalog.lineage(List.of(name)), Policy::both);
        }
      }
    }
    search = secrets.search(hidden.keySet());
  }

  /** The search for the terms that this audience may not read. */
  public TermSearch search() {
    return search;
  }

  /** How many terms that is. */
  public int terms() {
    return hidden.size();
  }

  /** Whether the audience is the studio itself, which keeps each platform to its own folder. */
  public boolean isWorkspace() {
    return workspace;
  }

  /** Whether a mention at a path is a leak. */
  public boolean forbids(TermMatch match, String path) {
    if (isVocabulary(match.identifier(), path)) {
      return false;
    }
    Set<PlatformName> owners = hidden.getOrDefault(match.term(), Set.of());
    if (workspace && !Collections.disjoint(owners, insiders(path))) {
      return false;
    }
    return !owners.stream()
        .map(exceptions::get)
        .allMatch(e -> matches(e.paths(), path) || matches(e.identifiers(), match.identifier()));
  }

  /** Whether nothing at a path could be a leak, so that it does no harm if it cannot be read. */
  public boolean exempts(String path) {
    Set<PlatformName> inside = workspace ? insiders(path) : Set.of();
    return exceptions.entrySet().stream()
        .allMatch(e -> inside.contains(e.getKey()) || matches(e.getValue().paths(), path));
  }

  /** Whether a path is, or is in, what belongs to a confidential platform. */
  public boolean isConfidential(String path) {
    return !insiders(path).isEmpty();
  }

  /** Everything that decides a verdict, as text that differs when the rules differ. */
  public String fingerprint() {
    StringBuilder text = new StringBuilder().append(hidden).append(workspace);
    new TreeMap<>(exceptions)
        .forEach((name, e) -> text.append(name).append(e.identifiers()).append(e.paths()));
    return text.toString();
  }

  /** The multi-way branch of graphs and of bytecode has the name of a console. */
  private static boolean isVocabulary(String identifier, String path) {
    String node = "K2Node_";
    return identifier.startsWith(node)
        ? BRANCH_NODE.matcher(identifier.substring(node.length())).matches()
        : path.contains("plinth-blueprint.jar/")
            && (BRANCH_NODE.matcher(identifier).matches() || BRANCH_CODE.contains(identifier));
  }

  /** A platform owns the folders called after it, and its jars in a drop folder. */
  private Set<PlatformName> insiders(String path) {
    Set<PlatformName> inside = new TreeSet<>();
    String parent = "";
    for (String name : path.toLowerCase(Locale.ROOT).split("/", -1)) {
      boolean dropped = parent.equals("platforms") && name.endsWith(".jar");
      for (String word : dropped ? name.split("[-_.]", -1) : new String[] {withoutPort(name)}) {
        inside.addAll(insiders.getOrDefault(word, Set.of()));
      }
      parent = name;
    }
    return inside;
  }

  private static String withoutPort(String folder) {
    return folder.startsWith(PORT) ? folder.substring(PORT.length()) : folder;
  }

  /** Either of two platforms may be named in a folder that both restrict. */
  private static Set<PlatformName> both(Set<PlatformName> a, Set<PlatformName> b) {
    Set<PlatformName> all = new TreeSet<>(a);
    all.addAll(b);
    return all;
  }

  /** As in a .gitignore, the last rule that matches decides. */
  private boolean matches(List<String> rules, String text) {
    return rules.reversed().stream()
        .map(rule -> compiled.computeIfAbsent(rule, _ -> new FastIgnoreRule(rule)))
        .filter(rule -> rule.isMatch(text, false))
        .findFirst()
        .map(FastIgnoreRule::getResult)
        .orElse(false);
  }
}
