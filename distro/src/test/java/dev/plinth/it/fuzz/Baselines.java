package dev.plinth.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.internal.report.Baseline;
import dev.plinth.internal.report.Suppression;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Any bytes are a baseline or are refused, and any line may hold a suppression. */
final class Baselines implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
        "# Plinth baseline, version 1\n"
            + Baseline.fingerprint("a")
            + "\n# plinth-allow: Toy, b\n");
  }

  @Override
  public boolean read(byte[] input, Path folder) throws IOException {
    String previous = "";
    for (String line : new String(input, UTF_8).lines().toList()) {
      Suppression.covers(previous, line, "Toy");
      previous = line;
    }
    return new Baseline(FuzzTarget.save(folder.resolve("baseline"), input))
        .takes(Baseline.fingerprint("a"));
  }
}
