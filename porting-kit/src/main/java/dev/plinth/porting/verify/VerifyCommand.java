package dev.plinth.porting.verify;

import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code platform verify}. */
@CommandLine.Command(
    description = {
      "Check a platform's jar without running any of its code.",
      "It checks the headers, the descriptor, the HAL classes, their linkage and the API version."
    },
    footer = "%nExample:%n  plinth platform verify target/toy.jar")
public final class VerifyCommand implements Command {
  @Parameters(paramLabel = "JAR", description = "The platform's jar.")
  Path jar;

  @Override
  public Result run(Invocation invocation) throws IOException {
    Verification verification = Verification.of(invocation.engine(), jar);
    return Result.of(verification, verification::text).answering(verification.ok());
  }
}
