package dev.plinth.it.shader;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plinth.testing.Launcher;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A program that has Mesa's OpenGL compile and link each pair of files among its arguments, and
 * prints what it finds wrong. A pair of one file twice is that stage alone.
 */
@SuppressWarnings("restricted")
public final class Mesa {
  private static final String DRIVER = "/usr/share/glvnd/egl_vendor.d/50_mesa.json";
  private static final int SURFACELESS = 0x31DD;
  private static final int OPENGL_API = 0x30A2;
  private static final int MAJOR_VERSION = 0x3098;
  private static final int MINOR_VERSION = 0x30FB;
  private static final int NONE = 0x3038;
  private static final int COMPILE_STATUS = 0x8B81;
  private static final int LINK_STATUS = 0x8B82;
  private static final int LOG_BYTES = 2000;

  private final Arena arena = Arena.global();
  private final MemorySegment lookUp =
      SymbolLookup.libraryLookup("libEGL.so.1", arena).findOrThrow("eglGetProcAddress");

  private Mesa() {}

  /** Its complaints. Without Mesa the test is skipped, except in CI. */
  static List<String> faults(List<Path> pairs) throws Exception {
    assumeTrue(
        Files.exists(Path.of(DRIVER)) || System.getenv("CI") != null,
        "Mesa's EGL is not installed");
    return Launcher.of(
            Path.of(System.getProperty("java.home"), "bin/java"),
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Mesa.class.getName())
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", DRIVER)
        .env("LIBGL_ALWAYS_SOFTWARE", "true")
        .env("MESA_SHADER_CACHE_DISABLE", "true")
        .run(pairs.toArray())
        .expect(0)
        .out()
        .lines()
        .toList();
  }

  public static void main(String[] files) throws Throwable {
    Mesa mesa = new Mesa();
    mesa.open();
    for (int i = 0; i < files.length; i += 2) {
      mesa.link(Stream.of(files[i], files[i + 1]).distinct().toList());
    }
  }

  /** A context for OpenGL 4.5, which takes GLSL ES too. */
  private void open() throws Throwable {
    MemorySegment nothing = MemorySegment.NULL;
    Object display = call("eglGetPlatformDisplay", ADDRESS, SURFACELESS, nothing, nothing);
    call("eglInitialize", JAVA_INT, display, nothing, nothing);
    call("eglBindAPI", JAVA_INT, OPENGL_API);
    MemorySegment version = arena.allocateFrom(JAVA_INT, MAJOR_VERSION, 4, MINOR_VERSION, 5, NONE);
    Object context = call("eglCreateContext", ADDRESS, display, nothing, nothing, version);
    if (context.equals(nothing)
        || call("eglMakeCurrent", JAVA_INT, display, nothing, nothing, context).equals(0)) {
      throw new IllegalStateException("Mesa gives no context");
    }
  }

  private void link(List<String> files) throws Throwable {
    Object program = call("glCreateProgram", JAVA_INT);
    for (String file : files) {
      int stage =
          switch (Validators.stageOf(Path.of(file))) {
            case "frag" -> 0x8B30;
            case "vert" -> 0x8B31;
            default -> 0x91B9;
          };
      Object shader = call("glCreateShader", JAVA_INT, stage);
      MemorySegment text =
          arena.allocateFrom(ADDRESS, arena.allocateFrom(Files.readString(Path.of(file))));
      call("glShaderSource", null, shader, 1, text, MemorySegment.NULL);
      call("glCompileShader", null, shader);
      if (!isGood("Shader", shader, COMPILE_STATUS, file)) {
        return;
      }
      call("glAttachShader", null, program, shader);
    }
    if (files.size() == 2 || Validators.stageOf(Path.of(files.getFirst())).equals("comp")) {
      call("glLinkProgram", null, program);
      isGood("Program", program, LINK_STATUS, files.getFirst());
    }
  }

  private boolean isGood(String kind, Object object, int status, String file) throws Throwable {
    MemorySegment answer = arena.allocate(LOG_BYTES, Integer.BYTES);
    call("glGet" + kind + "iv", null, object, status, answer);
    if (answer.get(JAVA_INT, 0) != 0) {
      return true;
    }
    call("glGet" + kind + "InfoLog", null, object, LOG_BYTES, MemorySegment.NULL, answer);
    System.out.println(file + ": " + answer.getString(0).replace('\n', ' '));
    return false;
  }

  private Object call(String name, @Nullable MemoryLayout result, Object... arguments)
      throws Throwable {
    Object function = invoke(lookUp, ADDRESS, arena.allocateFrom(name));
    return invoke((MemorySegment) function, result, arguments);
  }

  private static Object invoke(
      MemorySegment function, @Nullable MemoryLayout result, Object... arguments) throws Throwable {
    MemoryLayout[] types =
        Stream.of(arguments)
            .map(one -> one instanceof Integer ? JAVA_INT : ADDRESS)
            .toArray(MemoryLayout[]::new);
    FunctionDescriptor form =
        result == null ? FunctionDescriptor.ofVoid(types) : FunctionDescriptor.of(result, types);
    return Linker.nativeLinker().downcallHandle(function, form).invokeWithArguments(arguments);
  }
}
