package dev.plinth.it.shader;

import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Outside judges of the compiler's output. Each method gives what they find wrong. */
final class Validators {
  /** A vertex shader's output, and that of its fragment shader. */
  record Pair(Path vertex, Path fragment) {}

  private static final Pattern STAGE = Pattern.compile("\\.(vert|frag|comp)\\.");
  private static final Pattern METAL_SLOT =
      Pattern.compile("\\[\\[(buffer|texture|sampler)\\((\\d+)\\)]]");

  private final Path scratch;
  private final List<String> faults = new ArrayList<>();

  private Validators(Path scratch) {
    this.scratch = scratch;
  }

  /** Judges some files each by itself, and some of them as pairs. */
  static List<String> faults(List<Path> files, List<Pair> pairs, Path scratch) throws Exception {
    Validators judges = new Validators(Files.createTempDirectory(scratch, "judged"));
    List<Path> forMesa = new ArrayList<>();
    Set<Path> linked = new HashSet<>();
    for (Pair pair : pairs) {
      if (isGlsl(pair.vertex)) {
        judges.run("glslangValidator", "-l", judges.copy(pair.vertex), judges.copy(pair.fragment));
        forMesa.addAll(List.of(pair.vertex, pair.fragment));
        linked.addAll(List.of(pair.vertex, pair.fragment));
      } else if (extensionOf(pair.vertex).equals("hlsl")) {
        judges.lineUp(pair);
      }
    }
    for (Path file : files.stream().filter(file -> !linked.contains(file)).toList()) {
      judges.alone(file);
      forMesa.addAll(isGlsl(file) ? List.of(file, file) : List.of());
    }
    judges.compileHlsl(files.stream().filter(file -> extensionOf(file).equals("hlsl")).toList());
    if (!forMesa.isEmpty()) {
      judges.faults.addAll(Mesa.faults(forMesa));
    }
    return judges.faults;
  }

  static String stageOf(Path file) {
    return STAGE.matcher(Folders.name(file)).results().findFirst().orElseThrow().group(1);
  }

  static String extensionOf(Path file) {
    return Folders.name(file).replaceFirst(".*\\.", "");
  }

  /** The members of a stage's struct in some HLSL, each as its type and its semantic. */
  static List<String> signature(Path file, String struct) throws IOException {
    Matcher body =
        Pattern.compile("struct " + struct + "\\s*\\{([^}]*)}").matcher(Files.readString(file));
    return Pattern.compile("(\\w+) \\w+(\\S*) : (\\w+);")
        .matcher(body.find() ? body.group(1) : "")
        .results()
        .map(member -> member.group(1) + member.group(2) + " " + member.group(3))
        .toList();
  }

  private static boolean isGlsl(Path file) {
    return List.of("glsl", "essl").contains(extensionOf(file));
  }

  private void alone(Path file) throws Exception {
    switch (extensionOf(file)) {
      case "spv" -> {
        boolean newer = Files.readAllBytes(file)[5] > 3;
        run("spirv-val", "--target-env", newer ? "vulkan1.2" : "vulkan1.1", file);
      }
      case "glsl", "essl" -> run("glslangValidator", "-S", stageOf(file), file);
      case "metal" -> metalSlots(file);
      default -> {}
    }
  }

  /**
   * One process for all, since glslang takes longer to start than to read a shader. Only its errors
   * in the text count: the SPIR-V that it makes of a matrix of integers is invalid.
   */
  private void compileHlsl(List<Path> files) throws Exception {
    List<Object> arguments =
        new ArrayList<>(
            List.of("-c", "-x", "hlsl", "--target-env=vulkan1.1", "-fauto-bind-uniforms"));
    for (Path file : files) {
      arguments.add(copy(file));
    }
    if (!files.isEmpty()) {
      Outcome outcome = Launcher.of(Checkout.program("glslc")).in(scratch).run(arguments.toArray());
      outcome
          .err()
          .lines()
          .filter(line -> line.contains("error:") && !line.contains("Matrix types can only"))
          .forEach(faults::add);
    }
  }

  /** Whether a file is HLSL of shader model 6 that glslang has no words for. */
  static boolean isBeyondGlslang(Path file) throws IOException {
    return extensionOf(file).equals("hlsl")
        && Files.readString(file).matches("(?s).*(NonUniformResourceIndex|RayQuery).*");
  }

  /**
   * D3D wants the pixel shader's registers to be the vertex shader's first, but for those it adds.
   */
  private void lineUp(Pair pair) throws IOException {
    List<String> outputs = signature(pair.vertex, "SPIRV_Cross_Output");
    List<String> inputs =
        signature(pair.fragment, "SPIRV_Cross_Input").stream()
            .filter(input -> !input.matches(".* SV_(IsFrontFace|SampleIndex|Coverage|PrimitiveID)"))
            .toList();
    if (!inputs.equals(outputs.stream().limit(inputs.size()).toList())) {
      faults.add(pair.fragment + " takes " + inputs + " and is given " + outputs);
    }
  }

  /** No compiler for Metal runs here. Its slots must be distinct, and in the index. */
  private void metalSlots(Path file) throws IOException {
    String index =
        Files.readString(
            file.resolveSibling(
                Folders.name(file).replaceFirst("(\\.[\\d-]+)?\\.metal$", ".json")));
    Set<String> seen = new HashSet<>();
    for (MatchResult slot : METAL_SLOT.matcher(Files.readString(file)).results().toList()) {
      String kind =
          switch (slot.group(1)) {
            case "buffer" -> "\\w+_buffer|push_constants|acceleration_structure";
            case "texture" -> "\\w*image|subpass_input";
            default -> "sampler|sampled_image";
          };
      String listed =
          "\"kind\":\"("
              + kind
              + ")\",\"set\":\\d+,\"binding\":-?\\d+,\"slot\":"
              + slot.group(2)
              + ",";
      boolean inArray =
          Files.readString(file)
              .matches("(?s).*\\w+_[1-9]\\d* " + Pattern.quote(slot.group()) + ".*");
      if (!seen.add(slot.group()) || !(inArray || Pattern.compile(listed).matcher(index).find())) {
        faults.add(file + ": " + slot.group() + " is used twice, or is not in the index");
      }
    }
  }

  /** A copy whose name tells its origin, and ends in its stage. */
  private Path copy(Path file) throws IOException {
    String name =
        file.toString().replaceFirst(".*?(?=([/\\\\][^/\\\\]+){1,5}$)", "").replaceAll("\\W", "_");
    return Files.write(scratch.resolve(name + "." + stageOf(file)), Files.readAllBytes(file));
  }

  private void run(String program, Object... arguments) throws Exception {
    Outcome outcome = Launcher.of(Checkout.program(program)).in(scratch).run(arguments);
    if (outcome.status() != 0) {
      faults.add(Stream.of(arguments).limit(3).toList() + " " + outcome.out() + outcome.err());
    }
  }
}
