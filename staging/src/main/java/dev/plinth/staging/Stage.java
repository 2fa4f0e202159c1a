package dev.plinth.staging;

import dev.plinth.command.Invocation;
import dev.plinth.modules.ModulePlan;
import dev.plinth.platform.Platform;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A game that is being staged, valid during {@link StageContributor#contribute}. Paths are relative
 * to the staged project, such as {@code Content/Shaders/Sky.spv}, and use {@code /}. A path that is
 * taken or that leaves the project is a {@link dev.plinth.PlinthException}.
 */
@ProviderType
public interface Stage {
  /** The platform that it is for. */
  Platform platform();

  /** The modules that it has, with their defines. */
  ModulePlan modules();

  /** The command, for warnings and for a {@link Progress}. */
  Invocation invocation();

  /**
   * Whether the project's file at a path may ship, or anything made from it. One in a restricted
   * folder or in another platform's may not, and {@code add} does not check.
   */
  boolean admits(String path);

  /** Adds a file, which is copied later and so must stay until the command ends. */
  void add(String path, Path file);

  /** Adds some bytes. */
  void add(String path, byte[] content);
}
