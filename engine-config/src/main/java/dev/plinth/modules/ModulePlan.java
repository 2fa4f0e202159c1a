package dev.plinth.modules;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Spelling;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What one platform gets of one target, and why. Immutable. No reason names a platform, so a reason
 * may be logged anywhere.
 *
 * @param entries the target, then the plugins, the modules and the bundles, each sorted by name
 */
public record ModulePlan(List<Entry> entries, List<Problem> warnings) {
  /** The reason of a module that is out only while some confidential platform is known. */
  public static final String FOREIGN_DEFINE = "it is built with the define of another platform";

  /** What an entry stands for. */
  public enum Kind {
    TARGET,
    PLUGIN,
    MODULE,
    BUNDLE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * One verdict.
   *
   * @param defines values by name, sorted
   * @param file a bundle's jar or a plugin's descriptor, where there is one
   */
  public record Entry(
      Kind kind,
      String name,
      boolean included,
      String reason,
      List<String> dependencies,
      Map<String, String> defines,
      Optional<Path> file) {}

  public ModulePlan {
    entries = List.copyOf(entries);
    warnings = List.copyOf(warnings);
  }

  /** The target. Its defines are those of code that belongs to no module. */
  public Entry target() {
    return entries.getFirst();
  }

  /** The entries of one kind. */
  public List<Entry> all(Kind kind) {
    return entries.stream().filter(entry -> entry.kind() == kind).toList();
  }

  /**
   * The module of a name, in any letter case.
   *
   * @throws PlinthException if the rules have no such module on this platform
   */
  public Entry module(String name) {
    List<Entry> modules = all(Kind.MODULE);
    for (Entry module : modules) {
      if (module.name().equalsIgnoreCase(name)) {
        return module;
      }
    }
    List<String> names = modules.stream().map(Entry::name).toList();
    throw new PlinthException(
        "module-absent",
        "no module is called " + name,
        Spelling.mend(name, names, "declare it in Config/DefaultModules.ini"));
  }

  /** The defines that a {@link #module} is built with on this platform. */
  public Map<String, String> definesOf(String module) {
    return module(module).defines();
  }
}
