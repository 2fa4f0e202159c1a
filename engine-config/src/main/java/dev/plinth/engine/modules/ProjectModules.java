package dev.plinth.engine.modules;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.config.Config;
import dev.plinth.config.ConfigQuery;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.internal.Folders;
import dev.plinth.modules.ModuleBinary;
import dev.plinth.modules.ModulePlan;
import dev.plinth.modules.ModuleRules;
import dev.plinth.paths.Located;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.osgi.framework.Constants;

/** Reads the project's rules from its files and hands them to the planner. */
@ServiceProvider(ModuleRules.class)
public final class ProjectModules implements ModuleRules {
  private final Engine engine;

  public ProjectModules(Engine engine) {
    this.engine = engine;
  }

  @Override
  public ModulePlan plan(PlatformName name, Optional<String> target, List<ModuleBinary> binaries) {
    PlatformName platform =
        engine.platforms().find(name.toString()).map(Platform::name).orElse(name);
    Config config = engine.service(Config.class);
    // A user's own files must not change what ships.
    IniRules rules =
        IniRules.of(config.view(ConfigQuery.of(TYPE, platform).with(ConfigQuery.Trait.SHIPPED)));
    Descriptors found = new Descriptors(Tree.of(engine), Optional.of(platform));
    TargetBuild build = TargetBuild.of(rules.targets(), target, found.to);
    return new ModulePlan(
        Planner.plan(build, rules, found.project, found.plugins, binaries), found.warnings);
  }

  @Override
  public List<ModuleBinary> binaries() {
    List<ModuleBinary> binaries = new ArrayList<>();
    try {
      for (Path file :
          Folders.list(new Located(engine.directories().project(), "").child("Binaries"))) {
        if (Folders.name(file).toLowerCase(Locale.ROOT).endsWith(".jar")
            && !Folders.name(file).startsWith(".")
            && Files.isRegularFile(file)) {
          binaries.add(binary(file));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return binaries;
  }

  private static ModuleBinary binary(Path file) throws IOException {
    try (JarFile jar = new JarFile(file.toFile(), false)) {
      Attributes headers =
          Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new).getMainAttributes();
      return ModuleBinary.of(
          file,
          Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_SYMBOLICNAME), ""),
          Optional.ofNullable(headers.getValue(ModuleBinary.DEFINES)));
    } catch (IOException | IllegalArgumentException e) {
      throw new IOException(file + " is no whole jar: " + e.getMessage(), e);
    }
  }
}
