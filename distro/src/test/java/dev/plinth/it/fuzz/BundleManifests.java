package dev.plinth.it.fuzz;

import dev.plinth.internal.HeaderClause;
import dev.plinth.internal.code.Manifests;
import dev.plinth.internal.deploy.BundleHeaders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;

/** Any bytes are a bundle's manifest, each header a list of clauses, or are refused. */
final class BundleManifests implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
"""
Manifest-Version: 1.0
Bundle-ManifestVersion: 2
Bundle-SymbolicName: toy;singleton:=true

Bundle-Version: 1.2.0
Plinth-Platform: Toy
Bundle-ClassPath: .,/lib/a.jar
Import-Package: a;b;version="[1,2)";resolution:=optional,
 c
Provide-Capability: osgi.serviceloader;osgi.serviceloader="dev.plinth.A";n:List<String>="a,b"

Name: a/B.class
K: v\
""");
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    Attributes headers;
    try {
      headers = Manifests.parse(input).getMainAttributes();
    } catch (IOException refused) {
      return false;
    }
    boolean platform = BundleHeaders.of(headers::getValue).platform().isPresent();
    try {
      for (Object value : headers.values()) {
        for (HeaderClause clause : HeaderClause.parse(value.toString())) {
          clause.attributes();
        }
      }
      Manifests.classPath(headers);
    } catch (IllegalArgumentException refused) {
      return false;
    }
    return platform;
  }
}
