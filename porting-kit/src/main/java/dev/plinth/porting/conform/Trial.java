package dev.plinth.porting.conform;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployments;
import dev.plinth.deploy.State;
import dev.plinth.hal.Hal;
import dev.plinth.platform.Platform;
import dev.plinth.porting.contract.Contract;
import dev.plinth.porting.contract.Contracts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** One pass over the contracts, inside the process that may be lost to the platform's code. */
final class Trial {
  static final Check ACTIVATES = new Check(Check.BUNDLE, "activates", Check.PASSED, "");
  static final Check FOREIGN = new Check(Check.BUNDLE, "cannot run here", Check.ABSENT, "");
  private static final Check UNLOADS =
      new Check(Check.BUNDLE, "unloads without a trace", Check.STARTED, "");

  private final Engine engine;
  private final Path jar;
  private final Journal journal;
  private volatile Check running = ACTIVATES;
  private volatile boolean exiting;

  Trial(Engine engine, Path jar, Journal journal) {
    this.engine = engine;
    this.jar = jar;
    this.journal = journal;
  }

  void run(Set<String> skipped) throws IOException, InterruptedException {
    Deployment entry =
        engine.service(Deployments.class).list().stream()
            .filter(found -> found.file().equals(jar))
            .findFirst()
            .orElseThrow();
    if (entry.state() != State.ACTIVE) {
      journal.write(ACTIVATES.as(Check.FATAL, entry.reason()));
      return;
    }
    journal.write(ACTIVATES);
    Platform platform = engine.platforms().require(entry.name());
    UnloadCheck unload = new UnloadCheck(engine, platform, jar);
    Thread witness = new Thread(this::noteWhoExits);
    Runtime.getRuntime().addShutdownHook(witness);
    if (!platform.canRunHere()) {
      journal.write(FOREIGN);
    } else {
      for (Contract<?> contract : Contracts.all()) {
        if (!skipped.contains(Contracts.nameOf(contract.part())) && !judge(platform, contract)) {
          return;
        }
      }
    }
    begin(UNLOADS);
    end(unload.run(), false);
    Runtime.getRuntime().removeShutdownHook(witness);
  }

  /** Returns whether the platform is still there. */
  private <T> boolean judge(Platform platform, Contract<T> contract) {
    String part = Contracts.nameOf(contract.part());
    Hal hal = platform.hal();
    Optional<String> failure;
    try {
      if (!hal.parts().containsKey(part)) {
        journal.write(new Check(part, "is there", Check.ABSENT, "the platform has no such part"));
        return true;
      }
      begin(new Check(part, contract.promise(), Check.STARTED, ""));
      T handle = hal.get(contract.part());
      failure = hal.underDeadline("the " + part + " part", () -> attempt(contract, handle));
    } catch (PlinthException e) {
      failure = Optional.of(e.problem().cause());
    }
    boolean present = platform.isPresent();
    end(failure, !present);
    return present;
  }

  private static <T> Optional<String> attempt(Contract<T> contract, T handle) {
    try {
      contract.check().run(handle);
      return Optional.empty();
    } catch (Contract.Broken broken) {
      return Optional.ofNullable(broken.getMessage());
    } catch (PlinthException e) {
      return Optional.of(e.problem().cause());
    } catch (Exception e) {
      return Optional.of("it threw " + e);
    }
  }

  private void begin(Check check) {
    running = check;
    journal.write(check);
  }

  private synchronized void end(Optional<String> failure, boolean fatal) {
    if (!exiting) {
      journal.write(
          running.as(
              fatal ? Check.FATAL : failure.isPresent() ? Check.FAILED : Check.PASSED,
              failure.orElse("")));
    }
  }

  /** The thread that called {@code System.exit} is still inside that call while the hooks run. */
  private synchronized void noteWhoExits() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      boolean inExit = false;
      for (StackTraceElement frame : stack) {
        inExit |=
            frame.getClassName().equals("java.lang.Runtime")
                && frame.getMethodName().equals("exit");
        if (inExit && frame.getModuleName() == null) {
          if (!frame.getClassName().startsWith("dev.plinth.launcher.")) {
            exiting = true;
            journal.write(
                running.as(
                    Check.STARTED,
                    ", by System.exit at " + frame.getFileName() + ":" + frame.getLineNumber()));
          }
          return;
        }
      }
    }
  }
}
