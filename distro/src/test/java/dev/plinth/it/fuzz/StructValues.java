package dev.plinth.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniValues;
import dev.plinth.ini.StructValue;
import java.nio.file.Path;
import java.util.List;

/** Any value is a struct or is refused, and no typed read of it throws. */
final class StructValues implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
        "(A=1.5e3f,B=\"x\\\"\",C=((k,v),(k,(D=,))),T=NSLOCTEXT(\"n\",\"k\",\"t\"))");
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    String text = new String(input, UTF_8);
    IniValues.toBool(text);
    IniValues.toDouble(text);
    IniValues.toDisplayText(text);
    for (Dialect dialect : Dialect.values()) {
      try {
        StructValue.parse(text, dialect);
      } catch (PlinthException refused) {
        // Unclosed, or nested past the limit.
      }
    }
    return true;
  }
}
