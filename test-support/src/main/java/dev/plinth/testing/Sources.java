package dev.plinth.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles fixture code in memory, so that it exists in its bundle and on no class path. */
public final class Sources {
  private static final Pattern TYPE =
      Pattern.compile("\\b(?:class|interface|record|enum)\\s+(\\w+)");

  private Sources() {}

  /** The class files by their path. Each source is named after the first type in it. */
  public static Map<String, byte[]> compile(String... sources) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    Map<String, byte[]> classes = new TreeMap<>();
    StringWriter messages = new StringWriter();
    List<JavaFileObject> units = Stream.of(sources).map(Sources::unit).toList();
    try (JavaFileManager files =
        new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return output(name.replace('.', '/') + ".class", classes);
          }
        }) {
      if (!javac.getTask(messages, files, null, List.of("-proc:none"), null, units).call()) {
        throw new IllegalArgumentException("The fixture does not compile:\n" + messages);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return classes;
  }

  private static JavaFileObject unit(String source) {
    Matcher type = TYPE.matcher(source);
    String name = type.find() ? type.group(1) : "Unnamed";
    return SimpleJavaFileObject.forSource(URI.create("fixture:/" + name + ".java"), source);
  }

  private static JavaFileObject output(String path, Map<String, byte[]> classes) {
    return new SimpleJavaFileObject(URI.create("fixture:/" + path), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(path, toByteArray());
          }
        };
      }
    };
  }
}
