package dev.plinth.engine.config.commands;

import dev.plinth.command.Invocation;
import dev.plinth.command.Json;
import dev.plinth.command.Result;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.engine.config.Builds;
import dev.plinth.engine.config.impact.BuildChange;
import dev.plinth.engine.config.impact.Impact;
import dev.plinth.engine.config.impact.ImpactText;
import dev.plinth.engine.config.impact.PastTree;
import dev.plinth.engine.config.layers.CustomConfigs;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.engine.config.report.Disclosure;
import dev.plinth.paths.Scratch;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code config diff --since}.
 *
 * @param named the platforms that the user named
 */
record SinceDiff(String revision, @Nullable String type, List<String> named, boolean markdown) {
  /** The builds that a change reaches. */
  record Reached(
      List<PlatformName> platforms,
      boolean shared,
      boolean server,
      @Nullable String customConfig,
      List<String> profiles,
      List<String> exceptProfiles) {}

  Result run(Invocation invocation, ConfigQuery typed) throws IOException {
    Inquiry now = new Inquiry(invocation);
    now.requireOwnFiles("there is nothing of yours to compare");
    // A user's own files are no part of a change, and could hide one.
    ConfigQuery query = typed.with(Trait.SHIPPED);

    PastTree past =
        PastTree.of(now.tree(), revision, invocation.engine().service(Scratch.class).folder());
    List<Tree> trees = List.of(past.tree(), now.tree());
    CustomConfigs.require(query, trees);
    now.openAny(query);
    now.warn(past.gaps());
    if (type != null) {
      now.requireType(
          type,
          Builds.kinds(query, trees).stream()
              .flatMap(kind -> Builds.types(kind, trees).stream())
              .toList());
    }
    // The past tree knows the platforms of both.
    Inquiry both = new Inquiry(invocation, past.tree());
    List<PlatformName> asked = both.platforms(named);
    Disclosure report = markdown ? new Disclosure(past.tree(), asked) : null;
    Impact impact = new Impact(past, now.tree(), report);
    List<PlatformName> platforms =
        both.scope(asked.isEmpty() ? impact.platforms(query) : asked, report);
    Map<Impact.Reach, List<BuildChange>> changes =
        impact.of(query, type, asked.isEmpty(), platforms);
    ImpactText text = new ImpactText(query, platforms, changes);
    return Result.of(
            rows(changes),
            () -> report == null ? text.plain() : text.markdown(report, past.gaps().isEmpty()))
        .exiting(!changes.isEmpty() ? 1 : past.gaps().isEmpty() ? 0 : 2);
  }

  private static List<Json.Joined> rows(Map<Impact.Reach, List<BuildChange>> changes) {
    List<Json.Joined> rows = new ArrayList<>();
    changes.forEach(
        (reach, list) -> {
          for (BuildChange change : list) {
            String custom = reach.kind().customConfig();
            Reached builds =
                new Reached(
                    reach.platforms(),
                    reach.shared(),
                    reach.kind().is(Trait.SERVER),
                    custom.isEmpty() ? null : custom,
                    change.profiles(),
                    change.exceptProfiles());
            rows.add(Difference.in(builds, change.row()));
          }
        });
    return rows;
  }
}
