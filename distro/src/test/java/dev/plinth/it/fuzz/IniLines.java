package dev.plinth.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import dev.plinth.ini.IniWriter;
import dev.plinth.internal.catalog.DescriptorTerms;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.nio.file.Path;
import java.util.List;

/** Any text reads in every dialect, is a descriptor or is refused, and survives being a value. */
final class IniLines implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
        "[DataDrivenPlatformInfo]\nbIsConfidential=true\nIniParent=A\nHostFilter=(a=b)\n+K=\"a\\x41\\n\" // c\nH:K={a\\\nb}\n[PlatformInfo B]\n;c\n",
        "[DataDrivenPlatformInfo]\nbIsConfidential=true\n[Audit]\n+CodeNames=Kite, Wren\n");
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    String text = new String(input, UTF_8);
    for (Dialect dialect : Dialect.values()) {
      IniReader.lines(text, dialect);
      try {
        List<IniLine> read =
            IniReader.lines(
                new IniWriter(dialect).section("S").entry("K", text).toString(), dialect);
        List<String> values =
            read.stream().filter(line -> line.touches("S", "K")).map(IniLine::value).toList();
        if (!values.equals(List.of(text))) {
          throw new AssertionError(dialect + " wrote " + text + " and read " + values);
        }
      } catch (PlinthException refused) {
        // Some text has no spelling in some dialect.
      }
    }
    PlatformInfo info =
        Descriptor.parse(PlatformName.of("Toy"), text, "fuzz", new HostFacts("h", "a", "1"));
    if (!Descriptor.overlay(info, info).aliases().equals(info.aliases())) {
      throw new AssertionError("Laying a descriptor over itself changed it");
    }
    return DescriptorTerms.of(info).stream().noneMatch(String::isBlank);
  }
}
