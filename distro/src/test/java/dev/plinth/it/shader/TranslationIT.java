package dev.plinth.it.shader;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a source says reaches the output, or is refused by name. */
class TranslationIT extends EveryLanguage {
  private static final String MATRICES =
      "struct T { row_major float2x3 rows; float4x4 plain; float last; };\nfloat4 whole(T t) { return t.plain[0] + t.last; }";

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMatrixKeepsItsOrderInEveryKindOfBuffer(boolean optimized) throws Exception {
    optimize = optimized;
    hlsl("Buffer", "t.rows[1].x + whole(t)", MATRICES, "ConstantBuffer<T> t : register(b2);");
    hlsl("Push", "t.rows[1].x + whole(t)", MATRICES, "[[vk::push_constant]]\nT t;");
    hlsl("Named", "m[0]", "typedef row_major float4x4 Rows;", "cbuffer C { Rows m; };");
    compileFor("VULKAN6", "D3D");
    for (String name : new String[] {"Buffer", "Push"}) {
      assertThat(out.resolve("D3D/" + name + ".frag.hlsl.hlsl"))
          .content()
          .containsPattern("row_major float2x3 \\w+rows : packoffset\\(c0\\)")
          .containsPattern("column_major float4x4 \\w+plain : packoffset\\(c2\\)");
      JsonObject buffer = listed("VULKAN6/" + name + ".frag.hlsl", "resources").get("t");
      assertThat(buffer.get("kind").getAsString())
          .isEqualTo(name.equals("Push") ? "push_constants" : "uniform_buffer");
      assertThat(buffer.get("members").toString())
          .contains("{\"name\":\"last\",\"type\":\"float\",\"offset\":96,");
    }
    assertThat(slots("VULKAN6/Buffer.frag.hlsl")).containsExactly("t=2");
    assertThat(out.resolve("D3D/Named.frag.hlsl.hlsl")).content().contains("row_major float4x4");
    assertValid();
  }

  @Test
  void eachSpellingOfPushConstantsKeepsItsOffsets() throws Exception {
    String members = "{ [[vk::offset(64)]] float4 tint; }";
    hlsl("Plain", "p.tint", "struct P " + members + ";", "[[vk::push_constant]] P p;");
    hlsl("Inline", "p.tint", "[[vk::push_constant]] struct P " + members + " p;");
    hlsl(
        "Buffer",
        "p.tint",
        "struct P " + members + ";",
        "[[vk::push_constant]] ConstantBuffer<P> p;");
    compileFor(VULKAN);
    for (String name : new String[] {"Plain", "Inline", "Buffer"}) {
      assertThat(listed(VULKAN + "/" + name + ".frag.hlsl", "resources").get("p").toString())
          .contains("push_constants", "\"name\":\"tint\",\"type\":\"vec4\",\"offset\":64");
    }
  }

  @Test
  void aStructHasTheMembersOfItsBaseInEveryBuffer() throws Exception {
    String types = "struct Base {\nfloat4 first;\n};\nstruct T : Base { float4 second; };";
    hlsl(
        "A",
        "one.first + one.second + two[1].second",
        types,
        "ConstantBuffer<T> one;",
        "ConstantBuffer<T> two[2];");
    compileFor(VULKAN);
    assertThat(listed(VULKAN + "/A.frag.hlsl", "resources").values())
        .hasSize(2)
        .allSatisfy(
            buffer ->
                assertThat(buffer.toString())
                    .contains("\"name\":\"second\",\"type\":\"vec4\",\"offset\":16"));
  }

  @Test
  void anImageKeepsItsFormat() throws Exception {
    hlsl("A", "image[uint2(0, 0)]", "[[vk::image_format(\"rgba8\")]] RWTexture2D<float4> image;");
    compileFor("GL");
    assertThat(out.resolve("GL/A.frag.hlsl.glsl")).content().contains("binding = 0, rgba8)");
  }

  @Test
  void aLayoutThatCannotBeKeptIsRefused() throws Exception {
    hlsl("Array", "t[1].last", MATRICES, "ConstantBuffer<T> t[2];");
    hlsl("Tight", "after", "cbuffer C { float list[2]; float after; };");
    hlsl("Vector", "way.x", "cbuffer C { float first; float3 way; };");
    assertThat(refusals(VULKAN))
        .contains(
            "t is not a single ConstantBuffer, and so its members cannot have row_major",
            "HLSL packs after into the last row of list")
        .hasLineCount(2);
    assertThat(refusals("GL"))
        .contains("last row of list", "HLSL packs way at byte 4, where OpenGL");
    assertThat(refusals("D3D")).hasLineCount(1);
  }

  @Test
  void esAsksForTheExtensionsThatItNeeds() throws Exception {
    frag("Cubes", "texture(cubes, vec4(1))", "layout(binding = 0) uniform samplerCubeArray cubes;");
    frag(
        "Gather",
        "textureGatherOffsets(map, vec2(0), ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3)))",
        "layout(binding = 0) uniform sampler2D map;");
    frag("Blend", "second = vec4(1)", "layout(location = 0, index = 1) out vec4 second;");
    compileFor("ES");
    assertThat(out.resolve("ES/Cubes.frag.essl"))
        .content()
        .contains("GL_EXT_texture_cube_map_array : require");
    assertValid();
  }

  @Test
  void whatALanguageLacksIsRefusedByName() throws Exception {
    frag(
        "Print",
        "f()",
        "#extension GL_EXT_debug_printf : require",
        "float f() { debugPrintfEXT(\"%d\", 1); return 1.0; }");
    frag("Carry", "uaddCarry(uint(gl_FragCoord.x), 1u, carry)", "uint carry;");
    frag("Point", "gl_PointCoord, 0, 0");
    frag("Offset", "interpolateAtOffset(v, vec2(0.25))", "layout(location = 0) in vec4 v;");
    frag(
        "Gather",
        "textureGatherOffsets(map, vec2(0), ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3)))",
        "layout(binding = 0) uniform sampler2D map;");
    frag(
        "Half",
        "h",
        "#extension GL_EXT_shader_explicit_arithmetic_types : require",
        "layout(binding = 0) uniform U { float16_t h; };");
    frag("Long", "uint64_t(gl_FragCoord.x) << 33", "#extension GL_ARB_gpu_shader_int64 : require");
    frag("Double", "packDouble2x32(uvec2(gl_FragCoord))");
    frag(
        "Layers",
        "texelFetch(layers, ivec3(0), 0)",
        "layout(binding = 0) uniform sampler2DMSArray layers;");
    frag(
        "Image",
        "f()",
        "layout(binding = 0) writeonly uniform image2D image;",
        "float f() { imageStore(image, ivec2(0), vec4(1)); return 1.0; }");
    frag("Own", "textureColor(1.0)", "float textureColor(float x) { return x * gl_FragCoord.x; }");
    vert("View", "gl_ViewIndex", "#extension GL_EXT_multiview : require");
    compileFor(VULKAN);
    assertThat(refusals("D3D"))
        .contains(
            "Print.frag: only Vulkan has debugPrintfEXT",
            "no uaddCarry",
            "no gl_PointCoord",
            "interpolateAtOffset",
            "textureGatherOffsets",
            "8 or 16 bits",
            "integers of 64 bits",
            "[shader-translation]")
        .doesNotContain("Own.frag");
    assertThat(refusals("MTL"))
        .contains("debugPrintfEXT", "no PackDouble2x32", "no gl_ViewIndex")
        .hasLineCount(3);
    assertThat(refusals("ES"))
        .contains("debugPrintfEXT", "'sampler2DMSArray'", "no image without a format");
  }
}
