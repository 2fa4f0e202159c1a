package dev.plinth.bench.shader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Generated fragment shaders of 80 permutations each: four switches and a quality of five steps.
 * Each adds some effects of its own to a lit, textured surface.
 */
final class Materials {
  static final int PERMUTATIONS = 80;

  private static final List<String> SWITCHES =
      List.of("NORMAL_MAP", "FOG", "SHADOWS", "SOFT_SHADOWS");
  private static final int QUALITIES = 5;
  private static final int EFFECTS_USED = 8;
  private static final int EFFECTS_IN_LIBRARY = 96;

  private static final String SURFACE =
      """
      struct Light { vec4 position; vec4 color; mat4 toShadow; };
      layout(set = 0, binding = 0) uniform View { mat4 toClip; vec4 eye; vec4 fog; Light lights[8]; } view;
      layout(set = 0, binding = 1) uniform sampler2D albedoMap;
      layout(set = 0, binding = 2) uniform sampler2D normalMap;
      layout(set = 0, binding = 3) uniform sampler2DShadow shadowMap;
      layout(location = 0) in vec3 position;
      layout(location = 1) in vec3 normal;
      layout(location = 2) in vec4 tangent;
      layout(location = 3) in vec2 uv;
      layout(location = 0) out vec4 pixel;

      vec3 brdf(vec3 n, vec3 v, vec3 l, vec3 albedo, float roughness) {
        vec3 h = normalize(v + l);
        float a = roughness * roughness;
        float nh = max(dot(n, h), 0.0), nl = max(dot(n, l), 0.0), nv = max(dot(n, v), 0.001);
        float d = a * a / (3.14159 * pow(nh * nh * (a * a - 1.0) + 1.0, 2.0));
        float g = 0.5 / mix(2.0 * nl * nv, nl + nv, a);
        vec3 f = vec3(0.04) + 0.96 * pow(1.0 - max(dot(v, h), 0.0), 5.0);
        return (albedo / 3.14159 + d * g * f) * nl;
      }
      """;

  private Materials() {}

  /**
   * Writes the shaders into {@code Shaders/}, and for glslc a file for each permutation into {@code
   * each/}, which lets one process compile them all.
   *
   * @param shared whether the effects are in a library that all include, and soft shadows matter
   *     only with shadows. Otherwise every line is used, and no two permutations are the same.
   */
  static void write(Path project, int count, boolean shared) throws IOException {
    Path shaders = Files.createDirectories(project.resolve("Shaders"));
    Path each = Files.createDirectories(project.resolve("each"));
    Random random = new Random(7);
    List<String> effects =
        IntStream.range(0, EFFECTS_IN_LIBRARY).mapToObj(i -> effect(i, random)).toList();
    Files.writeString(shaders.resolve("Surface.glsl"), SURFACE);
    Files.writeString(shaders.resolve("Effects.glsl"), String.join("\n", effects));
    for (int material = 0; material < count; material++) {
      int[] used = random.ints(0, effects.size()).distinct().limit(EFFECTS_USED).toArray();
      String body =
          "#include \"Surface.glsl\"\n"
              + (shared
                  ? "#include \"Effects.glsl\"\n"
                  : Arrays.stream(used).mapToObj(effects::get).collect(Collectors.joining()))
              + mainFunction(
                  shared ? "SHADOWS && SOFT_SHADOWS" : "SOFT_SHADOWS",
                  Arrays.stream(used)
                      .mapToObj(i -> "  color = effect" + i + "(color, n, uv);\n")
                      .collect(Collectors.joining()));
      String declarations =
          SWITCHES.stream()
              .map(name -> "#pragma plinth permutation " + name + "\n")
              .collect(Collectors.joining());
      Files.writeString(
          shaders.resolve("M" + material + ".frag"),
          "#version 450\n"
              + declarations
              + "#pragma plinth permutation QUALITY 0 1 2 3 4\n"
              + body);
      for (int number = 0; number < PERMUTATIONS; number++) {
        StringBuilder text =
            new StringBuilder("#version 450\n#define QUALITY " + number % QUALITIES + "\n");
        for (int bit = 0; bit < SWITCHES.size(); bit++) {
          text.append(
              "#define " + SWITCHES.get(bit) + " " + (((number / QUALITIES) >> bit) & 1) + "\n");
        }
        Files.writeString(each.resolve("M" + material + "-" + number + ".frag"), text + body);
      }
    }
  }

  private static String mainFunction(String softShadows, String effects) {
    return """
      void main() {
        vec3 n = normalize(normal);
      #if NORMAL_MAP
        n = normalize(mat3(tangent.xyz, cross(n, tangent.xyz) * tangent.w, n) * (texture(normalMap, uv).xyz * 2.0 - 1.0));
      #endif
        vec4 albedo = texture(albedoMap, uv);
        vec3 v = normalize(view.eye.xyz - position);
        vec3 color = vec3(0.0);
        for (int i = 0; i < 4 + QUALITY; i++) {
          vec3 toLight = view.lights[i].position.xyz - position;
          float lit = 1.0 / dot(toLight, toLight);
          vec4 at = view.lights[i].toShadow * vec4(position, 1.0);
      #if %s
          float sum = 0.0;
          for (int tap = 0; tap < 9; tap++) {
            sum += textureProj(shadowMap, at + vec4(tap %% 3 - 1, tap / 3 - 1, 0, 0) * 0.001);
          }
          lit *= sum / 9.0;
      #endif
      #if SHADOWS
          lit *= textureProj(shadowMap, at);
      #endif
          color += lit * view.lights[i].color.rgb * brdf(n, v, normalize(toLight), albedo.rgb, albedo.a);
        }
      %s#if FOG
        color = mix(view.fog.rgb, color, exp(-view.fog.a * distance(view.eye.xyz, position)));
      #endif
        pixel = vec4(color, 1.0);
      }
      """
        .formatted(softShadows, effects);
  }

  private static String effect(int number, Random random) {
    List<String> steps =
        List.of(
            "  c = mix(c, c.gbr * %s, smoothstep(0.1, 0.9, t));\n",
            "  t += dot(n, normalize(c + vec3(%s)));\n",
            "  c *= 1.0 + %s * sin(p.x * 6.28 + t) * cos(p.y * 6.28);\n",
            "  p = fract(p * %s + vec2(t, c.r));\n",
            "  if (t > %s) { c = clamp(c - n * t, 0.0, 1.0); }\n",
            "  c += pow(max(1.0 - abs(n.z), 0.0), 1.0 + %s) * c;\n");
    StringBuilder text =
        new StringBuilder(
                "// Effect "
                    + number
                    + " takes a colour, a normal and a place, and gives a colour.\n")
            .append(
                "vec3 effect" + number + "(vec3 c, vec3 n, vec2 p) {\n  float t = length(p);\n");
    for (int i = 0; i < 6; i++) {
      text.append(
          steps.get(random.nextInt(steps.size())).formatted("0." + random.nextInt(100, 1000)));
    }
    return text.append("  return c;\n}\n").toString();
  }
}
