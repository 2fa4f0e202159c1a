package dev.plinth.launcher.shell;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Shell;
import dev.plinth.deploy.Deployments;
import dev.plinth.launcher.framework.EmbeddedFelix;
import java.io.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicBoolean;

/** Starts Gogo's bundles, which no other run needs, and then reads lines. */
@ServiceProvider(Shell.class)
public final class GogoShell implements Shell {
  private static final String RUNTIME = "org.apache.felix.gogo.runtime.jar";

  private final Engine engine;
  private final AtomicBoolean running = new AtomicBoolean();

  public GogoShell(Engine engine) {
    this.engine = engine;
    if (!Files.exists(engine.directories().home().resolve("lib").resolve(RUNTIME))) {
      throw new PlinthException(
          "service-absent", "a staged game has no shell", "use a full Plinth installation");
    }
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // From JDK 25 it is null again without a terminal.
  public int run() {
    if (running.getAndSet(true)) {
      throw new PlinthException("usage", "the shell is already open", "");
    }
    EmbeddedFelix felix = engine.service(EmbeddedFelix.class);
    engine.logs().writeFiles();
    engine.service(Deployments.class).follow();
    felix.startLibrary(RUNTIME);
    felix.startLibrary("org.apache.felix.gogo.command.jar");
    try {
      Console console = System.console();
      return console != null && console.isTerminal()
          ? Prompt.run(engine, felix)
          : Session.runPiped(engine, felix);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
