package dev.plinth.porting.conform;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.plinth.command.Json;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The checks of one pass, a line each, on disk before the next one can end the process. */
record Journal(Path file) {
  void write(CheckResult check) {
    try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
      out.write((Json.line(check) + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<CheckResult> read() throws IOException {
    Gson gson = new Gson();
    List<CheckResult> checks = new ArrayList<>();
    for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      checks.add(gson.fromJson(line, CheckResult.class));
    }
    return checks;
  }
}
