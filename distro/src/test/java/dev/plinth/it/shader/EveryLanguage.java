package dev.plinth.it.shader;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.it.shader.Validators.Pair;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** A workshop whose platform has a shader platform for each language. */
abstract class EveryLanguage extends Workshop {
  static final String VULKAN = "TOY_SM5";
  boolean optimize;

  @BeforeEach
  void addTheLanguages() throws IOException {
    toy(
        "[ShaderPlatform VULKAN6]\nLanguage=Vulkan\nMaxFeatureLevel=SM6",
        "[ShaderPlatform GL]\nLanguage=OpenGL",
        "[ShaderPlatform ES]\nLanguage=OpenGL\nMaxFeatureLevel=ES3_1",
        "[ShaderPlatform D3D]\nLanguage=D3D",
        "[ShaderPlatform D3D6]\nLanguage=D3D\nMaxFeatureLevel=SM6",
        "[ShaderPlatform MTL]\nLanguage=Metal");
  }

  /** Writes a vertex shader that gives one position, with some lines before it. */
  void vert(String name, String position, String... lines) throws IOException {
    write(
        "Shaders/" + name + ".vert",
        "#version 450\n"
            + String.join("\n", lines)
            + "\nvoid main() { gl_Position = vec4("
            + position
            + "); }\n");
  }

  /** Writes a pixel shader that gives one value, with some lines before it. */
  void hlsl(String name, String value, String... lines) throws IOException {
    write(
        "Shaders/" + name + ".frag.hlsl",
        String.join("\n", lines) + "\nfloat4 main() : SV_Target { return " + value + "; }\n");
  }

  /** Compiles the project's shaders, each shader platform's into a folder of its name. */
  void compileFor(String... names) throws Exception {
    for (String name : names) {
      attempt(name).expect(0);
    }
  }

  /** What is said of the shaders that a shader platform refuses. */
  String refusals(String name) throws Exception {
    return attempt(name).expect(1).err();
  }

  private Outcome attempt(String name) throws Exception {
    return shader(
        "compile", "--shader-platform", name, "--out", out.resolve(name), "--optimize=" + optimize);
  }

  /** Has every output judged, and each vertex shader's with its fragment shader's. */
  void assertValid() throws Exception {
    List<Path> files = new ArrayList<>();
    List<Pair> pairs = new ArrayList<>();
    for (String name : contents(out).keySet()) {
      if (!name.endsWith(".json")) {
        files.add(out.resolve(name));
        Path fragment = out.resolve(name.replace(".vert.", ".frag."));
        if (name.contains(".vert.") && Files.exists(fragment)) {
          pairs.add(new Pair(out.resolve(name), fragment));
        }
      }
    }
    assertThat(files).isNotEmpty();
    assertThat(Validators.faults(files, pairs, root)).isEmpty();
  }

  /** One list of a shader's first reflection, as {@code GL/A.frag} has it, by name. */
  Map<String, JsonObject> listed(String shader, String list) throws IOException {
    Map<String, JsonObject> named = new TreeMap<>();
    JsonObject index =
        JsonParser.parseString(Files.readString(out.resolve(shader + ".json"))).getAsJsonObject();
    for (JsonElement one :
        index.getAsJsonArray("reflections").get(0).getAsJsonObject().getAsJsonArray(list)) {
      named.put(one.getAsJsonObject().get("name").getAsString(), one.getAsJsonObject());
    }
    return named;
  }

  /** Each resource as {@code NAME=SLOT}. */
  Stream<String> slots(String shader) throws IOException {
    return listed(shader, "resources").entrySet().stream()
        .map(one -> one.getKey() + "=" + one.getValue().get("slot"));
  }
}
