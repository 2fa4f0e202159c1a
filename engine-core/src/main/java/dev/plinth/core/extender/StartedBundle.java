package dev.plinth.core.extender;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.core.services.DeclaredServices;
import dev.plinth.deploy.BundleHeaders;
import dev.plinth.deploy.Extender.Placement;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
  final boolean isPlatform;
  volatile Optional<Problem> failure = Optional.empty();
  private @Nullable PlatformInfo info;

  StartedBundle(Bundle bundle, BundleContext context, BundleWiring wiring, boolean placed) {
    this.bundle = bundle;
    this.context = context;
    declarations = DeclaredServices.of(wiring);
    isPlatform = placed || bundle.getHeaders("").get(Descriptor.HEADER) != null;
  }

  /**
   * The platform as a candidate. Unless a reconciler has done so, its manifest and descriptor are
   * read and checked here.
   *
   * @throws PlinthException if they are unsound
   */
  Candidate candidate(@Nullable Placement placement) {
    if (placement != null) {
      return new Candidate(
          bundle.getBundleId(), placement.info(), bundle.getVersion(), placement.rank(), failure);
    }
    if (info == null) {
      info = readDescriptor();
    }
    return new Candidate(bundle.getBundleId(), info, bundle.getVersion(), 0, failure);
  }

  private PlatformInfo readDescriptor() {
    Map<String, String> headers = FrameworkUtil.asMap(bundle.getHeaders(""));
    PlatformName name = BundleHeaders.of(headers::get).platform().orElseThrow();
    BundleFiles files = new BundleFiles(bundle, name, () -> {});
    try {
      for (String path : files.list("Config")) {
        if (path.equalsIgnoreCase(Descriptor.PATH)) {
          try (InputStream in = files.open(path)) {
            return Descriptor.read(name, in, files.describe(path));
          }
        }
      }
    } catch (IOException e) {
      throw new PlinthException(
          "bundle-unreadable", "its descriptor cannot be read: " + e, "build it again");
    }
    throw new PlinthException(Descriptor.ABSENT);
  }
}
