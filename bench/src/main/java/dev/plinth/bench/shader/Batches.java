package dev.plinth.bench.shader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs a peer's processes, one on each core. */
final class Batches {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private Batches() {}

  /** For each core, one command with its share of the files. */
  static List<List<String>> shared(List<String> command, List<Path> files) {
    List<List<String>> all = new ArrayList<>();
    for (int core = 0; core < Math.min(CORES, files.size()); core++) {
      List<String> batch = new ArrayList<>(command);
      for (int i = core; i < files.size(); i += CORES) {
        batch.add(files.get(i).toString());
      }
      all.add(batch);
    }
    return all;
  }

  /** Runs commands in a folder, and throws if one fails. */
  static void run(List<List<String>> commands, Path folder) throws Exception {
    try (ExecutorService cores = Executors.newFixedThreadPool(CORES)) {
      List<Future<Integer>> statuses = new ArrayList<>();
      for (List<String> command : commands) {
        ProcessBuilder process =
            new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        statuses.add(cores.submit(() -> process.start().waitFor()));
      }
      for (int i = 0; i < commands.size(); i++) {
        if (statuses.get(i).get() != 0) {
          throw new IllegalStateException(commands.get(i) + " failed");
        }
      }
    }
  }
}
