package dev.plinth.engine.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.modules.ModulePlan;
import dev.plinth.modules.ModulePlan.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlannerTest {
  private static final int MODULES = 12;
  private static final TargetBuild BUILD =
      new TargetBuild(
          Rule.of("Game"),
          new Destination(Set.of("Toy"), Set.of(), Set.of("PLATFORM_TOY"), Set.of()));

  @Property(seed = "5")
  void aModuleIsInUnlessItLeadsToOneThatIsDenied(@ForAll long seed) {
    List<Rule> rules = rules(new Random(seed));
    ModulePlan plan = plan(rules);
    for (Rule rule : rules) {
      Entry entry = plan.module(rule.name());
      assertThat(entry.included()).isEqualTo(!leadsToDenied(rule, rules, new ArrayList<>()));
      assertThat(entry.defines().containsKey("PLATFORM_TOY")).isEqualTo(rule.confidentialDefines());
    }
  }

  @Property(seed = "6")
  void theOrderOfTheRulesChangesNothing(@ForAll long seed) {
    Random random = new Random(seed);
    List<Rule> rules = rules(random);
    List<Rule> shuffled = new ArrayList<>(rules);
    Collections.shuffle(shuffled, random);
    assertThat(plan(shuffled)).isEqualTo(plan(rules));
  }

  private static boolean leadsToDenied(Rule rule, List<Rule> all, List<Rule> seen) {
    seen.add(rule);
    return !rule.platforms().denied().isEmpty()
        || all.stream()
            .anyMatch(
                other ->
                    rule.dependencies().contains(other.name())
                        && !seen.contains(other)
                        && leadsToDenied(other, all, seen));
  }

  /** With cycles, and with dependencies on modules that have no rules. */
  private static List<Rule> rules(Random random) {
    return IntStream.range(0, MODULES)
        .mapToObj(
            i ->
                new Rule(
                    "M" + i,
                    "",
                    new NameFilter(
                        List.of(), random.nextInt(8) == 0 ? List.of("Toy") : List.of(), false),
                    NameFilter.OPEN,
                    Optional.empty(),
                    random.ints(random.nextInt(3), 0, MODULES + 2).mapToObj(n -> "M" + n).toList(),
                    random.nextBoolean() ? List.of("PLATFORM_TOY") : List.of(),
                    random.nextBoolean()))
        .toList();
  }

  private static ModulePlan plan(List<Rule> rules) {
    IniRules config = new IniRules(List.of(), List.of(), rules);
    return new ModulePlan(
        Planner.plan(BUILD, config, PluginDescriptor.named(""), List.of(), List.of()), List.of());
  }
}
