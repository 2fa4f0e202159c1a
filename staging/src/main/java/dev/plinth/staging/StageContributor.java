package dev.plinth.staging;

import java.io.IOException;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A feature that adds files to a staged game, such as compiled shaders. It is a declared service.
 * One that came with a platform is asked only for that platform and its children.
 *
 * <p>It is called on the command's thread at every {@code plinth stage}, so it should keep its
 * output and rewrite only what changed. The same input must give the same bytes. What it adds is
 * audited like the rest.
 */
@ConsumerType
public interface StageContributor {
  /** Adds files. A {@link dev.plinth.PlinthException} stops the stage, and the output stays. */
  void contribute(Stage stage) throws IOException, InterruptedException;
}
