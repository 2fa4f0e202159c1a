package dev.plinth.host;

import dev.plinth.Engine;
import dev.plinth.deploy.Deployments;
import dev.plinth.launcher.dispatch.CommandRunner;
import dev.plinth.launcher.host.RunningHost;
import java.io.PrintWriter;
import java.util.List;
import org.osgi.framework.BundleContext;

/** The launcher's host, as a program sees it. */
record EmbeddedHost(RunningHost running) implements Host {
  @Override
  public Engine engine() {
    return running.engine();
  }

  @Override
  public Deployments deployments() {
    return running.deployments();
  }

  @Override
  public BundleContext context() {
    return running.context();
  }

  @Override
  public int execute(List<String> arguments, PrintWriter out, PrintWriter err) {
    return new CommandRunner(engine(), out, err, false).run(arguments);
  }

  @Override
  public void close() {
    running.close();
  }
}
