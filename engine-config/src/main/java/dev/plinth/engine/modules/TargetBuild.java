package dev.plinth.engine.modules;

import dev.plinth.PlinthException;
import dev.plinth.internal.Spelling;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One target for one platform: what every rule is held against. */
record TargetBuild(Rule target, Destination to) {
  /**
   * The target of a name. A type stands for the first target of that type, else for one that takes
   * everything. No name means {@code Game}.
   */
  static TargetBuild of(List<Rule> targets, Optional<String> name, Destination to) {
    String asked = name.orElse(Types.GAME);
    Optional<String> type = Types.TARGETS.stream().filter(asked::equalsIgnoreCase).findFirst();
    Optional<Rule> found =
        name.flatMap(given -> Rule.find(targets, given))
            .or(
                () ->
                    targets.stream()
                        .filter(rule -> typeOf(rule).equalsIgnoreCase(asked))
                        .findFirst())
            .or(() -> type.map(word -> Rule.of(word).ofType(word)));
    if (found.isEmpty()) {
      List<String> names =
          NameFilter.joined(targets.stream().map(Rule::name).toList(), Types.TARGETS);
      throw new PlinthException(
          "target-absent",
          "no target is called " + asked,
          Spelling.mend(asked, names, "give one of " + String.join(", ", names)));
    }
    return new TargetBuild(found.get(), to);
  }

  /** Why a rule's own lists keep it out of this build. */
  Optional<String> refusal(Rule rule) {
    return rule.platforms()
        .refusal(to::answersTo, "platform")
        .or(() -> rule.targets().refusal(type()::equalsIgnoreCase, "type of target"));
  }

  /** Why nothing at all is in this build. */
  Optional<String> impossible() {
    return refusal(target)
        .map(_ -> "the target " + target.name() + " does not support this platform");
  }

  String type() {
    return typeOf(target);
  }

  /** The target's defines, then a module's own, then the platform's, which no rule can forge. */
  Map<String, String> defines(List<String> own, boolean confidential) {
    Map<String, String> defines = new TreeMap<>();
    for (String define : NameFilter.joined(target.defines(), own)) {
      String[] parts = define.split("=", 2);
      defines.put(parts[0], parts.length == 2 ? parts[1] : "1");
    }
    to.open().forEach(name -> defines.put(name, "1"));
    to.guarded().forEach(name -> defines.put(name, "1"));
    if (!confidential) {
      defines.keySet().removeAll(to.guarded());
    }
    return Collections.unmodifiableMap(defines);
  }

  private static String typeOf(Rule target) {
    return target.type().isEmpty() ? Types.GAME : target.type();
  }
}
