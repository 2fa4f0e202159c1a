package dev.plinth.launcher.shell;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Subscription;
import dev.plinth.command.Table;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.Daemons;
import dev.plinth.launcher.commands.Changes;
import dev.plinth.launcher.framework.EmbeddedFelix;
import dev.plinth.launcher.framework.Ending;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Job;
import org.jline.builtins.Completers;
import org.jline.reader.Completer;
import org.jspecify.annotations.Nullable;

/** One Gogo session with Plinth's commands in it. */
final class Session implements Conversation {
  private static final String SELF = ".plinth";

  final CommandSession gogo;
  final Charset charset;
  volatile int status;
  volatile int statusBefore;
  volatile boolean exited;
  volatile boolean announcing;

  /** Prints above the prompt, while there is one. */
  volatile @Nullable Consumer<String> announcements;

  private final Engine engine;
  private final Ending ending;
  private final ShellFunctions functions;
  private final PrintStream out;
  private final PrintStream err;

  /** Where a session writes. It reads nothing, or it would take keys from the next line. */
  record Streams(OutputStream out, OutputStream err, Charset charset, boolean colours) {}

  Session(Engine engine, ShellFunctions functions, Streams streams) {
    EmbeddedFelix felix = engine.service(EmbeddedFelix.class);
    this.engine = engine;
    this.functions = functions;
    ending = felix.ending();
    charset = streams.charset;
    out = new PrintStream(streams.out, true, charset);
    err = new PrintStream(streams.err, true, charset);
    gogo =
        felix
            .service(CommandProcessor.class)
            .createSession(InputStream.nullInputStream(), out, err);
    gogo.put("SCOPE", "plinth:gogo:felix:*");
    gogo.put(SELF, this);
    if (!streams.colours) {
      // Gogo's tools take the end of every pipeline for a terminal. An empty palette keeps them
      // plain.
      gogo.put("GREP_COLORS", "no=0");
      gogo.put("LS_COLORS", "no=0");
    }
    new BundleControls(engine, felix).installIn(gogo);
  }

  /** The one that a function was called in. */
  static Session of(CommandSession gogo) {
    return (Session) gogo.get(SELF);
  }

  @Override
  public boolean isOpen() {
    return !ending.isRequested() && !exited && !out.checkError();
  }

  @Override
  public int status() {
    return status;
  }

  @Override
  public void execute(String line) {
    if (line.isBlank() || line.stripLeading().startsWith("#")) {
      return;
    }
    statusBefore = status;
    status = 0;
    try {
      functions.refresh();
      Object result = gogo.execute(Literals.protect(line, functions::isOurs));
      if (result != null && !Boolean.FALSE.equals(gogo.get(".Gogo.format"))) {
        out.println(gogo.format(result, Converter.INSPECT));
      }
    } catch (CommandNotFoundException e) {
      fail(
          "'" + e.getCommand() + "' is no command; " + functions.mend(e.getCommand()) + " [usage]");
    } catch (InterruptedException e) {
      status = ending.isRequested() ? 0 : 130;
    } catch (PlinthException e) {
      fail(e.problem().toString());
    } catch (Exception e) {
      fail(Objects.toString(e.getMessage(), e.toString()) + " [shell]");
    }
  }

  @Override
  public void interrupt() {
    Job job = gogo.foregroundJob();
    if (job != null) {
      job.interrupt();
    }
  }

  @Override
  public Completer completer() {
    return new Completion(engine, gogo, new Completers.FileNameCompleter());
  }

  @Override
  public Subscription announce(Consumer<String> listener) {
    announcements = listener;
    return announce(listener, engine.logs().redirectConsole(listener));
  }

  /** The same for another terminal than the host's own, which still gets its warnings. */
  Subscription announceElsewhere(Consumer<String> listener) {
    return announce(listener, engine.logs().copyConsole(listener));
  }

  private Subscription announce(Consumer<String> listener, Subscription warnings) {
    announcing = true;
    Changes changes = new Changes(engine.service(Deployments.class));
    Thread announcer = Daemons.thread("Plinth announcer", () -> tell(changes, listener));
    announcer.start();
    return () -> {
      announcements = null;
      warnings.close();
      announcer.interrupt();
    };
  }

  /** Gogo interrupts the jobs. Its list of them is not safe to walk, since each leaves it. */
  @Override
  public void close() {
    gogo.close();
  }

  private static void tell(Changes changes, Consumer<String> listener) {
    try {
      changes.follow(
          change -> {
            listener.accept(change.toString());
            return true;
          });
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void fail(String message) {
    err.println("error: " + Table.printable(message));
    status = 2;
  }
}
