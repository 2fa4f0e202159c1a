package dev.plinth.shader.compiler.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonWriter;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.internal.RetryingFiles;
import dev.plinth.paths.AtomicFile;
import dev.plinth.shader.compiler.source.Permutation;
import dev.plinth.shader.compiler.source.ShaderSource;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a shader's files, and the index that lists them. A file that is right is left alone. */
final class Outputs {
  private static final int FORMAT_VERSION = 1;

  private Outputs() {}

  static Path indexOf(ShaderSource source, ShaderTarget target) {
    return target.out().resolve(source.name() + ".json");
  }

  /** The file of each wanted permutation. */
  static List<Path> filesOf(Job job) {
    String start = job.source().name();
    String end = "." + job.target().format().extension();
    return job.wanted().stream()
        .map(permutation -> job.target().out().resolve(start + permutation.suffix() + end))
        .toList();
  }

  /** Returns how many of the permutations' files changed. */
  static int write(Job job, List<Path> files, List<CompiledPermutation> artifacts)
      throws IOException {
    int written = 0;
    for (int i = 0; i < files.size(); i++) {
      if (!Arrays.equals(read(files.get(i)), artifacts.get(i).code())) {
        refuseSource(job, files.get(i));
        replace(files.get(i), artifacts.get(i).code());
        written++;
      }
    }
    Path index = indexOf(job.source(), job.target());
    byte[] before = read(index);
    byte[] now = index(job, files, artifacts).getBytes(UTF_8);
    if (!Arrays.equals(before, now)) {
      Set<String> stale = listedIn(before);
      files.forEach(file -> stale.remove(Folders.name(file)));
      for (String name : stale) {
        if (name.startsWith(Folders.name(job.source().file()) + ".")
            && !name.contains("/")
            && !name.contains("\\")) {
          RetryingFiles.delete(index.resolveSibling(name));
        }
      }
      replace(index, now);
    }
    return written;
  }

  /** It does not wait for the disk, since the next build repairs what a power cut damages. */
  static void replace(Path file, byte[] content) throws IOException {
    AtomicFile.replace(file, temporary -> Files.write(temporary, content));
  }

  /** Deletes what killed builds left in the folders that this one wrote. */
  static void sweep(List<BuildResult> all) throws IOException {
    Set<Path> swept = new HashSet<>();
    for (BuildResult built : all) {
      Path folder = built.index().toAbsolutePath().resolveSibling("");
      if (built.written() > 0 && swept.add(folder)) {
        // A younger file may belong to a build that still runs.
        AtomicFile.sweep(folder, Duration.ofMinutes(1));
      }
    }
  }

  /** {@code Sky.frag} gives {@code Sky.frag.hlsl}, which may be the name of another source file. */
  private static void refuseSource(Job job, Path file) throws IOException {
    Path sibling = job.source().file().resolveSibling(Folders.name(file));
    if (sibling.toFile().exists()
        && Files.exists(file)
        && Files.isSameFile(sibling, file)
        && !Files.exists(indexOf(job.source(), job.target()))) {
      throw new PlinthException(
          new Problem(
              "shader-source",
              file.toString(),
              0,
              "an output would replace it",
              "give another --out"));
    }
  }

  private static byte[] read(Path file) throws IOException {
    return file.toFile().isFile() ? Files.readAllBytes(file) : new byte[0];
  }

  private static String index(Job job, List<Path> files, List<CompiledPermutation> artifacts)
      throws IOException {
    StringWriter text = new StringWriter();
    JsonWriter json = new JsonWriter(text);
    json.setIndent(" ");
    json.beginObject()
        .name("formatVersion")
        .value(FORMAT_VERSION)
        .name("source")
        .value(job.source().name());
    Map<String, Integer> reflections = new LinkedHashMap<>();
    json.name("permutations").beginArray();
    for (int i = 0; i < files.size(); i++) {
      int reflection =
          reflections.computeIfAbsent(artifacts.get(i).reflection(), _ -> reflections.size());
      begin(json, job.wanted().get(i)).name("file").value(Folders.name(files.get(i)));
      json.name("reflection").value(reflection).endObject();
    }
    json.endArray().name("skipped").beginArray();
    for (Map.Entry<Permutation, String> skip : job.skipped().entrySet()) {
      begin(json, skip.getKey()).name("reason").value(skip.getValue()).endObject();
    }
    json.endArray().name("reflections").beginArray();
    for (String reflection : reflections.keySet()) {
      json.jsonValue(reflection);
    }
    json.endArray().endObject();
    return text + "\n";
  }

  private static JsonWriter begin(JsonWriter json, Permutation permutation) throws IOException {
    json.beginObject().name("defines").beginObject();
    for (Map.Entry<String, String> define : permutation.defines().entrySet()) {
      json.name(define.getKey()).value(define.getValue());
    }
    return json.endObject();
  }

  /** An index that is absent or damaged lists nothing. */
  private static Set<String> listedIn(byte[] index) {
    Set<String> names = new HashSet<>();
    try {
      if (JsonParser.parseString(new String(index, UTF_8)) instanceof JsonObject top
          && top.get("permutations") instanceof JsonArray all) {
        for (JsonElement element : all) {
          if (element instanceof JsonObject permutation
              && permutation.get("file") instanceof JsonPrimitive file) {
            names.add(file.getAsString());
          }
        }
      }
    } catch (JsonParseException damaged) {
      names.clear();
    }
    return names;
  }
}
