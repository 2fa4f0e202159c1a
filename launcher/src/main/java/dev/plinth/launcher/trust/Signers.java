package dev.plinth.launcher.trust;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.paths.Directories;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;

/** The certificates with which a jar must be signed, if any are configured. Immutable. */
public final class Signers {
  /** The framework property that names a certificate file, or a folder of them. */
  public static final String PROPERTY = "plinth.trust";

  private final Set<Certificate> trusted;

  private Signers(Set<Certificate> trusted) {
    this.trusted = trusted;
  }

  /**
   * Reads what the property names, else {@code Trust/} in the installation, else in the root. A
   * project has no say, or it could vouch for itself.
   *
   * @throws PlinthException if that place holds no certificate, or a file that is none
   */
  public static Signers configured(Directories directories, Map<String, String> properties) {
    String named = properties.get(PROPERTY);
    if (named != null) {
      return read(Path.of(named));
    }
    for (Path top : List.of(directories.home(), directories.root())) {
      if (Files.exists(top.resolve("Trust"), LinkOption.NOFOLLOW_LINKS)) {
        return read(top.resolve("Trust"));
      }
    }
    return new Signers(Set.of());
  }

  /**
   * Checks a private copy, which nobody can change afterwards.
   *
   * @throws PlinthException unless one trusted certificate has signed all of it, or none is needed
   */
  public void check(Path copy) throws IOException {
    if (trusted.isEmpty()) {
      return;
    }
    try (JarFile jar = new JarFile(copy.toFile(), true)) {
      verify(jar);
    } catch (SecurityException e) {
      throw altered(String.valueOf(e.getMessage()));
    }
  }

  private void verify(JarFile jar) throws IOException {
    Pattern signature = Pattern.compile("(?i)META-INF/([^/]+\\.(SF|RSA|DSA|EC)|SIG-[^/]+)");
    Set<String> names = new HashSet<>();
    Set<Certificate> any = new HashSet<>();
    Set<Certificate> whole = new HashSet<>(trusted);
    String uncovered = "";
    for (JarEntry entry : Collections.list(jar.entries())) {
      if (!names.add(entry.getName())) {
        throw altered("it holds " + entry.getName() + " twice");
      }
      // Asked for A.class, a jar would also give the bytes of a folder entry A.class/.
      if (!(entry.isDirectory() && entry.getSize() == 0)
          && !signature.matcher(entry.getName()).matches()) {
        Set<Certificate> signers = signersOf(jar, entry);
        any.addAll(signers);
        if (whole.retainAll(signers) && whole.isEmpty()) {
          uncovered = entry.getName();
        }
      }
    }
    if (any.isEmpty()) {
      throw names.stream().anyMatch(signature.asMatchPredicate())
          ? new PlinthException(
              "trust-unsigned",
              "its signature is damaged, or uses an algorithm that Java refuses",
              "sign it again")
          : new PlinthException(
              "trust-unsigned", "it is not signed", "sign it with jarsigner and a trusted key");
    } else if (Collections.disjoint(any, trusted)) {
      String signer = ((X509Certificate) any.iterator().next()).getSubjectX500Principal().getName();
      throw new PlinthException(
          "trust-signer",
          "it is signed by " + signer + " with a certificate that is not trusted",
          "sign it with a trusted key");
    } else if (whole.isEmpty()) {
      throw new PlinthException(
          "trust-partial",
          "it is only partly signed: " + uncovered + " is not",
          "sign it again, once it is complete");
    }
    Manifest manifest = jar.getManifest();
    manifest
        .getEntries()
        .forEach(
            (name, headers) -> {
              boolean signed =
                  headers.keySet().stream().anyMatch(key -> key.toString().endsWith("-Digest"));
              if (signed && !name.endsWith("/") && !names.contains(name)) {
                throw altered(name + " was taken out");
              }
            });
  }

  /** An entry's signers are known only once it has been read to its end. */
  private static Set<Certificate> signersOf(JarFile jar, JarEntry entry) throws IOException {
    try (InputStream in = jar.getInputStream(entry)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    Set<Certificate> certificates = new HashSet<>();
    CodeSigner[] signers = entry.getCodeSigners();
    for (CodeSigner signer : signers == null ? new CodeSigner[0] : signers) {
      // Anyone can put a trusted certificate further along a chain.
      certificates.add(signer.getSignerCertPath().getCertificates().getFirst());
    }
    return certificates;
  }

  private static Signers read(Path place) {
    Set<Certificate> trusted = new HashSet<>();
    Path file = place;
    try {
      for (Path entry : Files.isDirectory(place) ? Folders.list(place) : List.of(place)) {
        if (entry.equals(place) || !Folders.name(entry).startsWith(".")) {
          file = entry;
          trusted.addAll(certificates(entry));
        }
      }
    } catch (IOException | CertificateException e) {
      throw unusable(file, "it cannot be read as a certificate (" + e + ")");
    }
    if (trusted.isEmpty()) {
      throw unusable(place, "it holds no certificate");
    }
    return new Signers(trusted);
  }

  private static Collection<? extends Certificate> certificates(Path file)
      throws IOException, CertificateException {
    try (InputStream in = Files.newInputStream(file)) {
      return CertificateFactory.getInstance("X.509").generateCertificates(in);
    }
  }

  private static PlinthException unusable(Path file, String cause) {
    return new PlinthException(
        new Problem(
            "trust-certificate",
            file.toString(),
            0,
            cause,
            "export one with keytool -exportcert -rfc -file"));
  }

  private static PlinthException altered(String how) {
    return new PlinthException(
        "trust-altered",
        "it was altered after signing (" + how + ")",
        "get it again from its maker");
  }
}
