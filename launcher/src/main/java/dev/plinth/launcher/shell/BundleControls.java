package dev.plinth.launcher.shell;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.deploy.Deployment;
import dev.plinth.internal.Folders;
import dev.plinth.launcher.commands.BundleNames;
import dev.plinth.launcher.commands.Changes;
import dev.plinth.launcher.framework.EmbeddedFelix;
import dev.plinth.launcher.reconcile.Reconciler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/**
 * Stands in front of Felix's commands that take bundles. They get to take a platform's name, leave
 * the engine's own bundles alone, and return only once the registry shows what they did.
 */
record BundleControls(Engine engine, EmbeddedFelix felix) {
  private static final List<String> CHANGING =
      List.of("start", "stop", "refresh", "update", "uninstall");

  /** For each command, the positions of its bundles among the words that are no options. */
  private static final Map<String, Predicate<Integer>> BUNDLES =
      Map.of(
          "headers",
          _ -> true,
          "resolve",
          _ -> true,
          "inspect",
          at -> at >= 2,
          "which",
          at -> at == 0,
          "start",
          _ -> true,
          "stop",
          _ -> true,
          "refresh",
          _ -> true,
          "uninstall",
          _ -> true,
          "update",
          at -> at == 0);

  /** Whether the words of a line are one of these commands, up to where a bundle may stand. */
  static boolean takesBundleAfter(List<String> words) {
    Predicate<Integer> positions = BUNDLES.get(words.getFirst().replaceFirst("^felix:", ""));
    return positions != null
        && positions.test(
            (int) words.stream().skip(1).filter(word -> !word.startsWith("-")).count());
  }

  /** Gogo looks among a session's variables before it looks for a command. */
  void installIn(CommandSession gogo) {
    for (String name : BUNDLES.keySet()) {
      Function original = (Function) gogo.get("felix:" + name);
      Function guarded = (session, arguments) -> run(name, original, session, arguments);
      gogo.put("felix:" + name, guarded);
      gogo.put("*:" + name, guarded);
    }
  }

  private @Nullable Object run(
      String name, Function original, CommandSession session, List<Object> given) throws Exception {
    List<Object> arguments = new ArrayList<>();
    List<Bundle> bundles = new ArrayList<>();
    int at = 0;
    for (Object argument : given) {
      String word = String.valueOf(argument);
      // A word with a colon is a URL for Felix to install.
      if (word.startsWith("-")
          || !Objects.requireNonNull(BUNDLES.get(name)).test(at++)
          || word.contains(":")) {
        arguments.add(argument);
      } else {
        List<Bundle> meant =
            argument instanceof Bundle one ? List.of(one) : BundleNames.find(engine, word);
        if (name.equals("stop") || name.equals("start")) {
          requireEffect(name.equals("start"), word, meant);
        }
        for (Bundle bundle : meant) {
          bundles.add(bundle);
          arguments.add(Long.toString(bundle.getBundleId()));
        }
      }
    }
    return CHANGING.contains(name)
        ? change(name, bundles, session, () -> original.execute(session, arguments))
        : original.execute(session, arguments);
  }

  /** Felix would do nothing, and say nothing. */
  private void requireEffect(boolean starting, String word, List<Bundle> meant) {
    Reconciler reconciler = engine.service(Reconciler.class);
    for (Deployment file : reconciler.list()) {
      if (file.kind() == Deployment.Kind.LIBRARY
          && reconciler.bundleOf(file).filter(meant::contains).isPresent()) {
        throw new PlinthException(
            "bundle-library",
            word + " is a library, which is neither started nor stopped",
            "'platform remove " + Folders.name(file.file()) + "' takes it out");
      }
    }
    if (meant.stream().allMatch(bundle -> (bundle.getState() == Bundle.ACTIVE) == starting)) {
      System.out.println(word + (starting ? " is already started" : " is not started"));
    }
  }

  private @Nullable Object change(
      String name,
      List<Bundle> bundles,
      CommandSession session,
      Callable<@Nullable Object> original)
      throws Exception {
    if (name.equals("stop") && bundles.stream().anyMatch(bundle -> bundle.getBundleId() == 0)) {
      felix.ending().request(Optional.empty());
      return null;
    }
    for (Bundle bundle : bundles) {
      if (!name.equals("start") && EmbeddedFelix.isOwn(bundle)) {
        throw new PlinthException(
            "bundle-engine",
            bundle.getSymbolicName() + " is part of the engine, which runs only as a whole",
            "'stop 0' ends the host");
      }
    }
    Reconciler reconciler = engine.service(Reconciler.class);
    Changes changes = new Changes(reconciler);
    Object result = null;
    if (name.equals("refresh")) {
      reconciler.refreshBundles(bundles);
    } else {
      result = reconciler.between(original);
    }
    if (!Session.of(session).announcing) {
      changes.sinceLast().forEach(System.out::println);
    }
    return "".equals(result) ? null : result;
  }
}
