package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.deploy.Deployment;
import dev.plinth.internal.files.FolderLock;
import dev.plinth.launcher.reconcile.Reconciler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code platform remove}. */
@CommandLine.Command(
    description = {
      "Take a platform out of Platforms/.",
      "Every file that gives it moves to the project's Platforms/<Name>/Saved/; nothing is deleted."
    },
    footer = "%nExamples:%n  plinth platform remove Toy%n  plinth platform remove toy-1.0.jar")
final class RemoveCommand implements Command {
  @Parameters(paramLabel = "NAME", description = "A platform, or the name of one file.")
  String name;

  @Override
  public Result run(Invocation invocation) throws IOException, InterruptedException {
    try (FolderLock _ = FolderLock.take(invocation.engine().directories().dropFolder())) {
      return remove(invocation.engine());
    }
  }

  private Result remove(Engine engine) throws IOException, InterruptedException {
    Reconciler reconciler = engine.service(Reconciler.class);
    reconciler.rescan();
    List<Deployment> all = Entries.all(engine);
    List<Deployment> files = Entries.named(name, all);
    if (files.isEmpty()) {
      throw Entries.absent(name, all);
    }
    List<RemovedFiles.Moved> moved = new ArrayList<>();
    for (Deployment entry : files) {
      // The folders under Engine/ hold the engine's own config too.
      if (!entry.file().startsWith(engine.directories().engine())
          && Files.exists(entry.file(), LinkOption.NOFOLLOW_LINKS)) {
        moved.add(new RemovedFiles(engine.directories()).move(entry));
      }
    }
    if (moved.isEmpty()) {
      throw new PlinthException(
          "platform-not-dropped",
          name + " is part of the engine's folder, at " + files.getFirst().file(),
          "move it by hand if you mean it");
    }
    reconciler.rescan();
    return Result.of(
        moved, () -> moved.stream().map(Object::toString).collect(Collectors.joining("\n")));
  }
}
