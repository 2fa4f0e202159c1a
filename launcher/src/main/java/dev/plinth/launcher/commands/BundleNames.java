package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.deploy.Deployment;
import dev.plinth.internal.Spelling;
import dev.plinth.internal.completion.LiveCandidates;
import dev.plinth.launcher.framework.EmbeddedFelix;
import dev.plinth.launcher.reconcile.Reconciler;
import dev.plinth.platform.Descriptor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.osgi.framework.Bundle;
import picocli.CommandLine.Model.CommandSpec;

/** The names by which a user knows bundles. */
public final class BundleNames {
  private BundleNames() {}

  /**
   * The bundles that a word means: an identifier, a symbolic name, a platform or a file.
   *
   * @throws PlinthException if there is none
   */
  public static List<Bundle> find(Engine engine, String word) {
    Reconciler reconciler = engine.service(Reconciler.class);
    List<Bundle> all = List.of(engine.service(EmbeddedFelix.class).context().getBundles());
    List<Deployment> files = Entries.named(word, reconciler.list());
    List<Bundle> found =
        files.stream().flatMap(file -> reconciler.bundleOf(file).stream()).distinct().toList();
    if (found.isEmpty()) {
      found =
          all.stream()
              .filter(
                  bundle ->
                      word.equals(Long.toString(bundle.getBundleId()))
                          || word.equalsIgnoreCase(bundle.getSymbolicName()))
              .toList();
    }
    if (!found.isEmpty()) {
      return found;
    }
    if (!files.isEmpty()) {
      throw new PlinthException(
          "bundle-absent",
          Row.of(files.getFirst()).name()
              + " is "
              + files.getFirst().state()
              + ", and has no bundle",
          "see 'platform diag " + word + "'");
    }
    List<String> known = new ArrayList<>(Entries.publicNames(reconciler.list()));
    all.stream()
        .filter(EmbeddedFelix::isOwn)
        .forEach(bundle -> known.add(bundle.getSymbolicName()));
    throw new PlinthException(
        "bundle-absent", "no bundle is called " + word, Spelling.mend(word, known, "see 'lb'"));
  }

  /** The platforms and the symbolic names of all bundles. */
  public static Set<String> all(Engine engine) {
    Set<String> names = new TreeSet<>();
    for (Bundle bundle : engine.service(EmbeddedFelix.class).context().getBundles()) {
      names.add(of(bundle));
      names.add(String.valueOf(bundle.getSymbolicName()));
    }
    return names;
  }

  /** Completes an argument that is a bundle. */
  static final class Candidates implements LiveCandidates {
    @Override
    public Collection<String> of(Engine engine, CommandSpec typed) {
      return all(engine);
    }
  }

  /** A bundle's platform if it gives one, and otherwise its symbolic name. */
  static String of(Bundle bundle) {
    return Objects.toString(
            bundle.getHeaders("").get(Descriptor.HEADER), String.valueOf(bundle.getSymbolicName()))
        .strip();
  }
}
