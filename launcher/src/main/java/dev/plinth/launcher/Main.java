package dev.plinth.launcher;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Result;
import dev.plinth.internal.home.Home;
import dev.plinth.launcher.commands.ListCommand;
import dev.plinth.launcher.dispatch.CommandIndex;
import dev.plinth.launcher.dispatch.CommandRunner;
import dev.plinth.launcher.dispatch.CommonOptions;
import dev.plinth.launcher.dispatch.Failures;
import dev.plinth.launcher.dispatch.Help;
import dev.plinth.launcher.framework.RunFolder;
import dev.plinth.launcher.host.RunningHost;
import dev.plinth.launcher.shell.AttachCommand;
import dev.plinth.paths.Directories;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The {@code plinth} process: starts a host, runs one command, and leaves nothing behind. */
public final class Main {

  private Main() {}

  public static void main(String[] arguments) {
    List<String> words =
        Boolean.getBoolean(CmdScript.PROPERTY) ? CmdScript.takeOver() : List.of(arguments);
    PrintWriter out = new PrintWriter(System.out, false, System.out.charset());
    PrintWriter err = new PrintWriter(System.err, true, System.err.charset());
    int status = run(words, Path.of("").toAbsolutePath(), out, err);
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
    if (arguments.size() == 1 && !StagedGame.isAt(Home.find())) {
      Optional<String> answer = Help.withoutAHost(arguments.getFirst());
      if (answer.isPresent()) {
        answer.get().lines().forEach(out::println);
        return 0;
      }
    }
    Shutdown shutdown = new Shutdown(err);
    int status = 2;
    try {
      HostOptions options = HostOptions.take(arguments, System.getenv(), here);
      status =
          isAttach(options)
              ? attach(options, shutdown, out, err)
              : host(options, shutdown, out, err);
    } catch (IOException | RuntimeException e) {
      status = Failures.report(e, err, arguments.contains("--debug"));
    } finally {
      out.flush();
      shutdown.finished(status);
    }
    return status;
  }

  private static int host(HostOptions options, Shutdown shutdown, PrintWriter out, PrintWriter err)
      throws IOException {
    RunningHost host = RunningHost.start(options.properties(), Main::warmUp);
    shutdown.lastResort(host::abandon);
    CompletableFuture<Boolean> returned = new CompletableFuture<>();
    try {
      List<String> rest = new ArrayList<>(options.rest());
      if (rest.stream().allMatch("--debug"::equals)) {
        rest.addFirst("shell");
      }
      host.describeAs(
          String.join(
              " ",
              rest.stream()
                  .dropWhile(CommonOptions::isFlag)
                  .takeWhile(word -> !word.startsWith("-"))
                  .limit(2)
                  .toList()));
      shutdown.follow(host.ending(), returned);
      int status = new CommandRunner(host.engine(), out, err, true).run(rest);
      Optional<Problem> forced = host.ending().problem();
      return forced.isPresent()
          ? Failures.report(new PlinthException(forced.get()), err, false)
          : status;
    } finally {
      returned.complete(true);
      out.flush();
      host.closeForExit();
    }
  }

  private static boolean isAttach(HostOptions options) {
    return HostOptions.isCommand("attach", options.rest())
        && !options.properties().containsKey(Directories.STAGED)
        && options.rest().stream().noneMatch(CommonOptions::isHelp);
  }

  private static int attach(
      HostOptions options, Shutdown shutdown, PrintWriter out, PrintWriter err) throws IOException {
    List<String> arguments = new ArrayList<>(options.rest());
    arguments.remove("attach");
    AttachCommand command = new AttachCommand();
    boolean json =
        CommandRunner.parse(CommandIndex.parser("attach", command), arguments)
            .hasMatchedOption(CommonOptions.JSON);
    try (RunFolder folder = RunFolder.create()) {
      shutdown.lastResort(folder::close);
      Result result = command.attach(RunningHost.peers(options.properties(), folder), err);
      result.render(json).lines().forEach(out::println);
      return result.status();
    }
  }

  /** Loads picocli's parser while Felix starts on the other thread. */
  private static void warmUp() {
    CommandIndex.parser("", new ListCommand()).parseArgs();
  }
}
