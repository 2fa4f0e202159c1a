package dev.plinth.shader.compiler.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Table;
import dev.plinth.config.Config;
import dev.plinth.config.ConfigQuery;
import dev.plinth.paths.AtomicFile;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import dev.plinth.shader.compiler.build.BuildResult;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/**
 * A rule in Make's syntax: the indexes depend on the sources, the headers, the descriptors, the
 * config that those redirect to, and the module rules.
 */
final class Depfile {
  private Depfile() {}

  static void write(Path file, Engine engine, List<BuildResult> shaders) throws IOException {
    Set<String> inputs = new TreeSet<>();
    shaders.forEach(built -> inputs.addAll(built.inputs()));
    for (PlatformName name : shaders.stream().map(BuildResult::platform).distinct().toList()) {
      inputs.addAll(settingsOf(engine, engine.platforms().require(name.toString())));
    }
    StringJoiner rule = new StringJoiner(" \\\n  ");
    rule.add(
        shaders.stream()
            .map(built -> escaped(built.index().toString()))
            .collect(joining(" ", "", ":")));
    inputs.stream()
        .map(input -> input.replaceFirst("(?i)(?<=\\.jar)!/.*", ""))
        .filter(input -> new File(input).exists())
        .distinct()
        .forEach(input -> rule.add(escaped(input)));
    AtomicFile.write(file, (rule + "\n").getBytes(UTF_8));
  }

  /** The files that give a platform's capabilities and defines. */
  private static List<String> settingsOf(Engine engine, Platform platform) {
    List<String> files = new ArrayList<>();
    for (PlatformName name : platform.iniChain()) {
      engine
          .platforms()
          .find(name.toString())
          .ifPresent(present -> files.add(present.files().describe(Descriptor.PATH)));
    }
    for (ConfigQuery query : ShaderConfig.of(platform)) {
      engine.service(Config.class).view(query).files().forEach(file -> files.add(file.path()));
    }
    return files;
  }

  private static String escaped(String path) {
    if (path.contains("\n") || path.contains("\r")) {
      throw new PlinthException(
          "shader-source", "a depfile cannot hold " + Table.printable(path), "rename it");
    }
    return path.replace(File.separatorChar, '/').replaceAll("[ #]", "\\\\$0").replace("$", "$$");
  }
}
