package dev.plinth.porting.verify;

import dev.plinth.Problem;
import dev.plinth.ini.IniReader;
import dev.plinth.ini.IniValues;
import dev.plinth.internal.Spelling;
import dev.plinth.platform.Section;
import dev.plinth.shader.platform.Capability;
import dev.plinth.shader.platform.Support;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds mistakes in a descriptor that the host accepts. Unknown names are allowed, so only one
 * within two letters of a known name counts as a typo.
 */
final class DescriptorLint implements IniReader.Listener {

  private final Map<String, Map<String, Capability.Type>> known = DescriptorKeys.bySection();
  private final List<Problem> problems = new ArrayList<>();
  private final String file;
  private Map<String, Capability.Type> keys = Map.of();

  private DescriptorLint(String file) {
    this.file = file;
  }

  static List<Problem> of(String text, String file) {
    DescriptorLint lint = new DescriptorLint(file);
    IniReader.read(text, lint);
    return lint.problems;
  }

  @Override
  public void section(String name, int line) {
    String kind = name.split(" ", 2)[0];
    keys = known.getOrDefault(kind, Map.of());
    if (keys.isEmpty()) {
      checkSpelling(kind, known.keySet(), line, "a section [" + name + "]");
    }
  }

  @Override
  public void entry(String prefixed, String value, int line) {
    String key = prefixed.substring(prefixed.indexOf(':') + 1);
    Capability.Type type = keys.get(key);
    if (type == null) {
      checkSpelling(key, keys.keySet(), line, "the key " + key);
    } else if (!value.isEmpty() && !Section.isRedirect(value)) {
      expected(type, value)
          .map(what -> "give " + what + ", with no comment after it")
          .ifPresent(mend -> add("descriptor-value", line, key + " is '" + value + "'", mend));
    }
  }

  private void checkSpelling(String typed, Collection<String> names, int line, String what) {
    Spelling.nearest(typed, names)
        .filter(name -> Spelling.distance(typed, name) <= 2)
        .map(name -> "did you mean " + name + "?")
        .ifPresent(mend -> add("descriptor-key", line, "nothing reads " + what, mend));
  }

  private static Optional<String> expected(Capability.Type type, String value) {
    boolean bool = IniValues.isBool(value);
    return Optional.ofNullable(
        switch (type) {
          case TEXT -> null;
          case BOOL -> bool ? null : "true or false";
          case INT -> value.matches("[-+]?\\d+") ? null : "a whole number";
          case SUPPORT ->
              bool
                      || Stream.of(Support.values())
                          .anyMatch(support -> support.name().equalsIgnoreCase(value))
                  ? null
                  : "one of " + List.of(Support.values());
        });
  }

  private void add(String code, int line, String cause, String mend) {
    problems.add(new Problem(code, file, line, cause, mend));
  }
}
