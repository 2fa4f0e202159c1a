package dev.plinth.staging.packaging;

import dev.plinth.internal.Folders;
import dev.plinth.internal.HeaderClause;
import dev.plinth.internal.code.Manifests;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.osgi.framework.Constants;

/**
 * The classes and packages that some code names. Unlike {@code jdeps} it reads the jars inside a
 * jar, the imports of a bundle and the names in strings, and runs where there is no JDK.
 */
final class NamedClasses {
  private static final Pattern CLASS =
      Pattern.compile("(?<![a-z0-9_./])([a-z][a-z0-9_./]*+)(?<=[./])([A-Z][\\w$]*+)");
  private static final Pattern FORMATTING = Pattern.compile("format|formatted|printf");
  private static final String SERVICES = "META-INF/services/";
  private static final int DEEPEST = 8;
  private static final int MAJOR_LESS_FEATURE = 44;

  /** Classes as {@code a/b/C}, and packages as {@code a/b/}. */
  final Set<String> names = new HashSet<>();

  /** The version of Java that the newest class needs, and where that class is. */
  int newest;

  String newestFile = "";

  private final Path scratch;
  private final boolean byName;
  private final Predicate<String> unused;

  /**
   * @param byName whether a class that a string names may be loaded
   * @param unused the entries of a jar that never run
   */
  NamedClasses(Path scratch, boolean byName, Predicate<String> unused) {
    this.scratch = scratch;
    this.byName = byName;
    this.unused = unused;
  }

  /** Whether a file is code, by its name. */
  static boolean isCode(String path) {
    return path.endsWith(".class") || path.regionMatches(true, path.length() - 4, ".jar", 0, 4);
  }

  /** Reads a class or a jar. */
  void read(String path, InputStream in) throws IOException {
    read(path, in, 0);
  }

  private void read(String path, InputStream in, int depth) throws IOException {
    if (path.endsWith(".class")) {
      type(path, in.readAllBytes());
    } else if (depth < DEEPEST) {
      Path copy = Files.createTempFile(scratch, "code", null);
      try {
        // Between two channels the JDK would try a system call that fails under Wine.
        try (OutputStream out = new FileOutputStream(copy.toFile())) {
          in.transferTo(out);
        }
        jar(path, copy, depth);
      } catch (ZipException noJar) {
        // No class loader could read it either.
      } finally {
        Folders.delete(copy);
      }
    }
  }

  private void jar(String path, Path file, int depth) throws IOException {
    try (ZipFile jar = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith(SERVICES)) {
          text(entry.getName().substring(SERVICES.length()));
        } else if (isCode(entry.getName()) && !unused.test(entry.getName())) {
          try (InputStream in = jar.getInputStream(entry)) {
            read(path + "!/" + entry.getName(), in, depth + 1);
          }
        }
      }
      // A bundle does not resolve without these, whether or not its code uses them.
      if (depth == 0) {
        String imports = Manifests.of(jar).getMainAttributes().getValue(Constants.IMPORT_PACKAGE);
        HeaderClause.parse(imports).stream()
            .filter(clause -> !clause.isOptional())
            .forEach(clause -> names.add(clause.name().replace('.', '/') + "/"));
      }
    }
  }

  private void type(String path, byte[] bytes) {
    if (bytes.length < 8 || ByteBuffer.wrap(bytes).getInt() != ClassFile.MAGIC_NUMBER) {
      return;
    }
    int feature = ByteBuffer.wrap(bytes).getChar(6) - MAJOR_LESS_FEATURE;
    if (feature > newest && !path.matches(".*(/META-INF/versions/.*|/module-info\\.class)")) {
      newest = feature;
      newestFile = path;
    }
    try {
      for (PoolEntry entry : ClassFile.of().parse(bytes).constantPool()) {
        if (entry instanceof Utf8Entry text) {
          text(text.stringValue());
        } else if (entry instanceof MemberRefEntry call
            && call.owner().asInternalName().startsWith("java/")
            && FORMATTING.matcher(call.name().stringValue()).matches()) {
          names.add("java/util/Formatter");
        }
      }
    } catch (IllegalArgumentException unloadable) {
      // It is damaged, or for a later Java.
    }
  }

  private void text(String text) {
    for (Matcher name = CLASS.matcher(text); name.find(); ) {
      if (byName || !name.group(1).contains(".")) {
        names.add(name.group(1).replace('.', '/') + name.group(2));
      }
    }
  }
}
