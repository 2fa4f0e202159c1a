package dev.plinth.shader.platform;

import dev.plinth.ini.IniValues;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gives the values of capabilities an order, so that they can be compared and become defines. */
final class Ranks {
  private static final Pattern LEVEL = Pattern.compile("(?i)(?:ES|SM)(\\d)(?:_\\d)?");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,18}");

  private Ranks() {}

  /** Empty for a value that is only text. */
  static OptionalLong of(String key, String value) {
    if (key.equalsIgnoreCase("MaxFeatureLevel")) {
      Matcher level = LEVEL.matcher(value);
      return level.matches()
          ? OptionalLong.of(Long.parseLong(level.group(1)))
          : OptionalLong.empty();
    }
    if (key.equalsIgnoreCase("BindlessSupport")) {
      return position(List.of(Bindless.values()), value);
    }
    OptionalLong support = position(List.of(Support.values()), value);
    long flag = IniValues.toBool(value) ? 1 : 0;
    return switch (Capability.of(key).map(Capability::type).orElseGet(() -> typeOf(value))) {
      case BOOL -> OptionalLong.of(support.orElse(flag) > 0 ? 1 : 0);
      case INT -> OptionalLong.of(IniValues.toLong(value));
      case SUPPORT -> OptionalLong.of(support.orElse(2 * flag));
      case TEXT -> OptionalLong.empty();
    };
  }

  /** The type that a value looks like. */
  static Capability.Type typeOf(String value) {
    if (position(List.of(Support.values()), value).isPresent()) {
      return Capability.Type.SUPPORT;
    }
    if (NUMBER.matcher(value).matches()) {
      return Capability.Type.INT;
    }
    return IniValues.isBool(value) ? Capability.Type.BOOL : Capability.Type.TEXT;
  }

  private static OptionalLong position(List<? extends Enum<?>> choices, String value) {
    return IntStream.range(0, choices.size())
        .filter(i -> choices.get(i).name().equalsIgnoreCase(value))
        .asLongStream()
        .findFirst();
  }
}
