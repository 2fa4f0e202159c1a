package dev.plinth.launcher.shell;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Shell;
import dev.plinth.deploy.Deployments;
import dev.plinth.launcher.control.Connection;
import dev.plinth.launcher.control.Message;
import dev.plinth.launcher.framework.EmbeddedFelix;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.felix.service.command.CommandProcessor;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** Starts Gogo's bundles, which no other run needs, and opens sessions on them. */
@ServiceProvider(Shell.class)
public final class GogoShell implements Shell {
  private static final String RUNTIME = "org.apache.felix.gogo.runtime.jar";

  private final Engine engine;
  private final AtomicBoolean running = new AtomicBoolean();
  private @Nullable ShellFunctions functions;
  private volatile @Nullable Session atTerminal;

  public GogoShell(Engine engine) {
    this.engine = engine;
    if (!Files.exists(engine.directories().home().resolve("lib").resolve(RUNTIME))) {
      throw new PlinthException(
          "service-absent", "a staged game has no shell", "use a full Plinth installation");
    }
  }

  @Override
  public int run() {
    if (running.getAndSet(true)) {
      throw new PlinthException("usage", "the shell is already open", "");
    }
    engine.logs().writeFiles();
    engine.service(Deployments.class).follow();
    try {
      return Prompt.run(
          this::open, "Drop a platform into " + engine.directories().dropFolder() + ".");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public PrintWriter above(PrintWriter otherwise) {
    return new PrintWriter(
        new StringWriter() {
          @Override
          public void flush() {
            Session session = atTerminal;
            Consumer<String> prompt = session == null ? null : session.announcements;
            toString().lines().forEach(prompt == null ? otherwise::println : prompt);
            getBuffer().setLength(0);
            otherwise.flush();
          }
        },
        true);
  }

  /** Holds a session for {@code plinth attach}, until that leaves. */
  public void serve(Connection connection, Message request) throws IOException {
    Session.Streams streams =
        new Session.Streams(
            connection.stream(Message.Kind.OUT),
            connection.stream(Message.Kind.ERR),
            Charset.forName(request.field(1)),
            Boolean.parseBoolean(request.field(2)));
    try (Session session = new Session(engine, functions(), streams)) {
      session.gogo.currentDir(Path.of(request.field(0)));
      new ServedSession(engine, session, connection).run();
    }
  }

  private Session open(Optional<Terminal> terminal, boolean colours) {
    Session session =
        new Session(
            engine,
            functions(),
            new Session.Streams(
                StandardStreams.out(), StandardStreams.err(), StandardStreams.charset(), colours));
    atTerminal = session;
    terminal.ifPresent(
        own -> session.gogo.put(org.apache.felix.gogo.jline.Shell.VAR_TERMINAL, own));
    return session;
  }

  private synchronized ShellFunctions functions() {
    if (functions == null) {
      EmbeddedFelix felix = engine.service(EmbeddedFelix.class);
      felix.startLibrary(RUNTIME);
      felix.startLibrary("org.apache.felix.gogo.command.jar");
      functions =
          new ShellFunctions(
              engine, felix.launcherContext(), felix.service(CommandProcessor.class));
    }
    return functions;
  }
}
