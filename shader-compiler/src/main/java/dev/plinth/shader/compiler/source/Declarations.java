package dev.plinth.shader.compiler.source;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Spelling;
import dev.plinth.shader.compiler.ShaderStage;
import dev.plinth.shader.platform.Requirement;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What a shader says of itself in its name and its {@code #pragma plinth} lines. */
public final class Declarations {
  /** The most permutations that one shader may declare. */
  public static final int MOST_PERMUTATIONS = 16_384;

  private static final List<String> WORDS =
      List.of("permutation", "requires", "exclude", "module", "stage", "entry");
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
  private static final Pattern VALUE = Pattern.compile("\\w+");

  private record Need(Requirement requirement, Map<String, String> when) {}

  private final Map<String, List<String>> switches = new LinkedHashMap<>();
  private final List<Need> needs = new ArrayList<>();
  private final List<Map<String, String>> excluded = new ArrayList<>();
  private final List<ShaderPlatform> known;
  private final boolean hlsl;
  private Optional<ShaderStage> stage;
  private Optional<String> module = Optional.empty();
  private String entry = "main";
  private long count = 1;

  /**
   * Reads them.
   *
   * @param known the shader platforms whose keys are the correct spellings
   * @throws PlinthException at the first line that is wrong
   */
  public Declarations(ShaderSource source, SourceText text, List<ShaderPlatform> known) {
    this.known = known;
    hlsl = source.isHlsl();
    stage = source.stage();
    text.declarations()
        .forEach(
            (line, words) -> {
              try {
                declare(List.of(words.split("[\\s,]+", -1)));
              } catch (PlinthException e) {
                throw new PlinthException(e.problem().at(text.origin(), line), e);
              }
            });
    if (stage.isEmpty()) {
      throw new PlinthException(
          new Problem(
              "shader-stage",
              text.origin(),
              0,
              "its stage is not known",
              "end its name in .vert, .frag or .comp, before any .hlsl, or add '#pragma plinth stage frag'"));
    }
  }

  public ShaderStage stage() {
    return stage.orElseThrow();
  }

  public boolean isHlsl() {
    return hlsl;
  }

  public String entry() {
    return entry;
  }

  /** The module whose defines it gets. */
  public Optional<String> module() {
    return module;
  }

  /** All that are not excluded. The last switch changes fastest. */
  public List<Permutation> permutations() {
    List<Permutation> all = new ArrayList<>();
    for (long number = 0; number < count; number++) {
      Map<String, String> defines = new LinkedHashMap<>();
      long run = count;
      for (Map.Entry<String, List<String>> entry : switches.entrySet()) {
        List<String> values = entry.getValue();
        run /= values.size();
        defines.put(entry.getKey(), values.get((int) (number / run % values.size())));
      }
      Permutation permutation = new Permutation(defines);
      if (excluded.stream().noneMatch(permutation::has)) {
        all.add(permutation);
      }
    }
    return all;
  }

  /** Tells why a shader platform cannot have a permutation, if it cannot. */
  public Function<Permutation, Optional<String>> obstacles(ShaderPlatform platform) {
    List<Need> unmet = needs.stream().filter(need -> !need.requirement.isMetBy(platform)).toList();
    return permutation ->
        unmet.stream()
            .filter(need -> permutation.has(need.when))
            .findFirst()
            .map(need -> "it needs " + need.requirement);
  }

  private void declare(List<String> words) {
    String word = words.getFirst().toLowerCase(Locale.ROOT);
    List<String> rest =
        words.subList(1, words.size()).stream().filter(other -> !other.isEmpty()).toList();
    if (!WORDS.contains(word) || rest.isEmpty()) {
      throw wrong(
          "'" + String.join(" ", words) + "' declares nothing",
          WORDS.contains(word)
              ? "say what after it"
              : Spelling.mend(word, WORDS, "use one of " + WORDS));
    }
    String all = String.join(" ", rest);
    switch (word) {
      case "permutation" ->
          addSwitch(
              name(rest.getFirst()),
              rest.size() == 1 ? List.of("0", "1") : rest.subList(1, rest.size()));
      case "requires" -> addNeeds(tight(all));
      case "exclude" -> excluded.add(values(tight(all)));
      case "module" -> module = Optional.of(all);
      case "entry" -> entry = hlsl ? name(all) : entry;
      default ->
          stage =
              Optional.of(
                  ShaderStage.of(all)
                      .orElseThrow(() -> wrong(all + " is no stage", "use vert, frag or comp")));
    }
  }

  private void addSwitch(String name, List<String> values) {
    Set<String> distinct = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    if (!values.stream().allMatch(value -> VALUE.matcher(value).matches() && distinct.add(value))) {
      throw wrong(
          "the values of " + name + " are not distinct words",
          "list them as in: permutation QUALITY 0 1 2");
    }
    if (switches.put(name, values) != null) {
      throw wrong(name + " is declared twice", "keep one");
    }
    count *= values.size();
    if (count > MOST_PERMUTATIONS) {
      throw new PlinthException(
          "shader-permutation-limit",
          "with %s there are %s permutations, past the limit of %s"
              .formatted(name, count, MOST_PERMUTATIONS),
          "split the shader, or turn a switch into a uniform");
    }
  }

  private void addNeeds(List<String> words) {
    int when = words.contains("when") ? words.indexOf("when") : words.size();
    if (when == 0 || when == words.size() - 1) {
      throw wrong("'when' needs words on both sides", "write as in: requires bIsPC when SHADOWS=1");
    }
    Map<String, String> values =
        values(words.subList(Math.min(when + 1, words.size()), words.size()));
    for (String word : words.subList(0, when)) {
      Requirement requirement = Requirement.parse(word);
      requirement.checkSpelling(known);
      needs.add(new Need(requirement, values));
    }
  }

  private Map<String, String> values(List<String> words) {
    Map<String, String> values = new HashMap<>();
    for (String word : words) {
      String[] sides = word.split("==?", 2);
      String value = sides.length == 1 ? "1" : sides[1];
      if (!switches.getOrDefault(sides[0], List.of()).contains(value)) {
        throw wrong("no permutation above has " + sides[0] + "=" + value, "declare that first");
      }
      if (values.put(sides[0], value) != null) {
        throw wrong(sides[0] + " is named twice", "write a line for each value");
      }
    }
    return values;
  }

  /** The words, where a comparison is one word however it is spaced. */
  private static List<String> tight(String text) {
    return List.of(text.replaceAll(" ?([!<>=]?=|[<>]) ?", "$1").split(" ", -1));
  }

  private static String name(String word) {
    if (!NAME.matcher(word).matches()) {
      throw wrong("'" + word + "' is no name", "use letters, digits and _");
    }
    return word;
  }

  private static PlinthException wrong(String cause, String mend) {
    return new PlinthException("shader-declaration", cause, mend);
  }
}
