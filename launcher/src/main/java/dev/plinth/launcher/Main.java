package dev.plinth.launcher;

import dev.plinth.launcher.commands.ListCommand;
import dev.plinth.launcher.dispatch.CommandIndex;
import dev.plinth.launcher.dispatch.CommandRunner;
import dev.plinth.launcher.dispatch.Failures;
import dev.plinth.launcher.host.RunningHost;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The {@code plinth} process: starts a host, runs one command, and leaves nothing behind. */
public final class Main {
  private static final int PATIENCE_SECONDS = 3;

  private Main() {}

  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(System.out, false, System.out.charset());
    PrintWriter err = new PrintWriter(System.err, true, System.err.charset());
    int status = run(List.of(arguments), Path.of("").toAbsolutePath(), out, err);
    out.flush();
    // A reader that closed its pipe has all it wants, but a file that is cut short is a failure.
    if (System.out.checkError() && !isPipe()) {
      status = Failures.report(new IOException("standard output could not be written"), err, false);
    }
    err.flush();
    System.exit(status);
  }

  /** Of all that standard output can be, only a pipe or a terminal has no position. */
  private static boolean isPipe() {
    try {
      return new FileOutputStream(FileDescriptor.out).getChannel().position() < 0;
    } catch (IOException cannotSeek) {
      return true;
    }
  }

  static int run(List<String> arguments, Path here, PrintWriter out, PrintWriter err) {
    CompletableFuture<RunningHost> started = new CompletableFuture<>();
    CompletableFuture<Boolean> finished = new CompletableFuture<>();
    Thread command = Thread.currentThread();
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> onSignal(command, started, finished), "Plinth exit"));
    try {
      HostOptions options = HostOptions.take(arguments, System.getenv(), here);
      RunningHost host = RunningHost.start(options.properties(), Main::warmUp);
      started.complete(host);
      try {
        List<String> rest =
            options.rest().stream().allMatch("--debug"::equals) ? List.of("shell") : options.rest();
        return new CommandRunner(host.engine(), out, err, true).run(rest);
      } finally {
        out.flush();
        host.closeForExit();
      }
    } catch (IOException | RuntimeException e) {
      return Failures.report(e, err, arguments.contains("--debug"));
    } finally {
      finished.complete(true);
    }
  }

  /** Loads picocli's parser while Felix starts on the other thread. */
  private static void warmUp() {
    CommandIndex.parser("", new ListCommand()).parseArgs();
  }

  /** On Ctrl-C the command gets a moment to end by itself. The private folder goes either way. */
  private static void onSignal(
      Thread command, CompletableFuture<RunningHost> started, CompletableFuture<Boolean> finished) {
    if (!finished.isDone()) {
      command.interrupt();
      if (!finished.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS).join()
          && started.isDone()) {
        started.join().abandon();
      }
    }
  }
}
