package dev.plinth.core.config.merge;

import dev.plinth.config.ConfigValue;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniValues;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One key of a finished view, with everything that a read returns made beforehand. */
final class Setting {
  final List<ConfigValue> values;
  final List<String> texts;
  final Optional<ConfigValue> chosen;
  final Optional<String> text;

  /** Parsed on first use, since that allocates. Two threads that race store equal values. */
  private @Nullable Double number;

  Setting(List<ConfigValue> values, Dialect dialect) {
    this.values = List.copyOf(values);
    String[] all = new String[values.size()];
    for (int i = 0; i < all.length; i++) {
      all[i] = values.get(i).text();
    }
    texts = List.of(all);
    int scalar = dialect == Dialect.BUILD ? 0 : all.length - 1;
    chosen = all.length == 0 ? Optional.empty() : Optional.of(values.get(scalar));
    text = all.length == 0 ? Optional.empty() : Optional.of(all[scalar]);
  }

  double number() {
    Double parsed = number;
    if (parsed == null) {
      parsed = IniValues.toDouble(text.orElse(""));
      number = parsed;
    }
    return parsed;
  }
}
