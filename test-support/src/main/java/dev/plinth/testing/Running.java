package dev.plinth.testing;

import static dev.plinth.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A live process that a test types into. Closing it kills it. */
public final class Running implements AutoCloseable {
  private final Process process;
  private final PrintStream in;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final List<Thread> pumps;
  private int questions;

  Running(Process process) {
    this.process = process;
    in = new PrintStream(process.getOutputStream(), true, UTF_8);
    pumps = List.of(pump(process.getInputStream(), out), pump(process.getErrorStream(), err));
  }

  public Process process() {
    return process;
  }

  /** Standard output so far. */
  public String out() {
    return out.toString(UTF_8);
  }

  /** Standard error so far. */
  public String err() {
    return err.toString(UTF_8);
  }

  /** Writes to standard input. */
  public void type(String text) {
    in.print(text);
    in.flush();
  }

  /** Sends one line to a Felix shell, and returns what it printed on standard output. */
  public String ask(String line) throws Exception {
    int start = out().length();
    String mark = "answered-" + questions++ + "\n";
    type(line + "\necho " + mark);
    eventually("the shell answers " + line, () -> out().contains(mark) || !process.isAlive());
    int end = out().indexOf(mark);
    if (end < 0) {
      throw new AssertionError("The shell ended:\n" + out() + err());
    }
    return out().substring(start, end);
  }

  /** Closes standard input and waits for the end. */
  public Outcome finish() throws InterruptedException {
    in.close();
    if (!process.waitFor(170, TimeUnit.SECONDS)) {
      throw new AssertionError("The process did not end:\n" + out() + err());
    }
    for (Thread pump : pumps) {
      pump.join();
    }
    return new Outcome(process.exitValue(), out(), err());
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  private static Thread pump(InputStream from, ByteArrayOutputStream to) {
    return Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              try {
                from.transferTo(to);
              } catch (IOException killed) {
                to.writeBytes(("\n(" + killed.getMessage() + ")").getBytes(UTF_8));
              }
            });
  }
}
