package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.deploy.Deployment;
import dev.plinth.internal.Folders;
import dev.plinth.internal.Spelling;
import dev.plinth.launcher.reconcile.OtherHosts;
import dev.plinth.launcher.reconcile.Reconciler;
import java.io.IOException;
import java.util.List;

/** Finds the files that a user means by a name. */
final class Entries {
  private Entries() {}

  /** Every file, with what running hosts on the same root know of it. */
  static List<Deployment> all(Engine engine) throws IOException, InterruptedException {
    Reconciler reconciler = engine.service(Reconciler.class);
    OtherHosts others = reconciler.otherHosts();
    boolean livesOn = reconciler.isFollowing();
    return others.merge(livesOn ? reconciler.settled() : reconciler.list(), others.ask(livesOn));
  }

  /** The files with this name or file name or, failing those, this alias. */
  static List<Deployment> named(String name, List<Deployment> all) {
    List<Deployment> exact =
        all.stream()
            .filter(
                entry ->
                    entry.name().equalsIgnoreCase(name)
                        || Folders.name(entry.file()).equalsIgnoreCase(name))
            .toList();
    return exact.isEmpty()
        ? all.stream()
            .filter(
                entry ->
                    entry.info().stream()
                        .flatMap(info -> info.aliases().stream())
                        .anyMatch(name::equalsIgnoreCase))
            .toList()
        : exact;
  }

  static List<String> publicNames(List<Deployment> all) {
    return all.stream().filter(entry -> !entry.confidential()).map(Deployment::name).toList();
  }

  static PlinthException absent(String name, List<Deployment> all) {

    return new PlinthException(
        "platform-absent",
        "no platform or file is called " + name,
        Spelling.mend(name, publicNames(all), "see 'plinth platform list'"));
  }
}
