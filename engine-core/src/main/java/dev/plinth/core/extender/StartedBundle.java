package dev.plinth.core.extender;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.core.services.DeclaredServices;
import dev.plinth.deploy.State;
import dev.plinth.ini.IniText;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.catalog.PlatformSource.Standing;
import dev.plinth.internal.deploy.BundleHeaders;
import dev.plinth.internal.deploy.Candidate;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleWiring;

/** What the extender knows of a bundle between one start and the next stop. */
final class StartedBundle {
  final Bundle bundle;
  final BundleContext context;
  final List<BundleCapability> declarations;

  /** The candidate that it is, if it is a platform that no reconciler has read. */
  final Optional<Candidate> foreign;

  volatile Optional<Problem> failure = Optional.empty();

  StartedBundle(Bundle bundle, BundleContext context, BundleWiring wiring, boolean offered) {
    this.bundle = bundle;
    this.context = context;
    declarations = DeclaredServices.of(wiring);
    foreign =
        offered || bundle.getHeaders("").get(Descriptor.HEADER) == null
            ? Optional.empty()
            : Optional.of(read());
  }

  private Candidate read() {
    String id = "bundle " + bundle.getBundleId();
    Candidate.Location location =
        new Candidate.Location(Path.of(id), false, false, Optional.empty());
    Optional<PlatformSource> source = Optional.empty();
    Problem problem = Descriptor.ABSENT;
    try {
      BundleHeaders headers = BundleHeaders.of(FrameworkUtil.asMap(bundle.getHeaders(""))::get);
      PlatformName name = headers.platform().orElseThrow();
      source = Optional.of(PlatformSource.named(name, Standing.DOUBTFUL, id));
      BundleFiles files = new BundleFiles(bundle, name, () -> {});
      for (String path : files.list("Config")) {
        if (path.equalsIgnoreCase(Descriptor.PATH)) {
          try (InputStream in = files.open(path)) {
            source = Optional.of(PlatformSource.parse(name, IniText.read(in, path).text(), id));
          }
        }
      }
      if (source.get().standing() == Standing.DESCRIBED) {
        return Candidate.of(location, id, Optional.of(headers), source);
      }
    } catch (IOException | PlinthException unsound) {
      problem = Problem.of("bundle-unreadable", unsound.toString(), "build it again");
    }
    return Candidate.of(location, id, Optional.empty(), source).refused(State.REJECTED, problem);
  }
}
