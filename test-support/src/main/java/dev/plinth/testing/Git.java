package dev.plinth.testing;

import java.nio.file.Path;

/** A repository made by the real git, which reads none of this machine's settings. */
public final class Git {
  private final Launcher git;

  private Git(Path top) {
    git =
        Launcher.of(
                Checkout.program("git"),
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.com")
            .env("GIT_CONFIG_NOSYSTEM", 1)
            .env("GIT_CONFIG_GLOBAL", top.resolve(".git/none"))
            .in(top);
  }

  /** Makes a folder a repository on the branch {@code main}. */
  public static Git init(Path top) throws Exception {
    Git made = new Git(top);
    made.run("init", "--initial-branch=main");
    return made;
  }

  /** The program, for a call that may fail. */
  public Launcher launcher() {
    return git;
  }

  /** Runs a command that must succeed, and returns its output. */
  public String run(Object... arguments) throws Exception {
    return git.run(arguments).expect(0).out().strip();
  }

  /** Commits everything, and returns the commit's id. */
  public String commit(String message) throws Exception {
    run("add", "--all");
    run("commit", "--allow-empty", "--message", message);
    return run("rev-parse", "HEAD");
  }
}
