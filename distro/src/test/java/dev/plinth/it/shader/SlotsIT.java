package dev.plinth.it.shader;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A slot follows from the declaration, and a clash is an error. */
class SlotsIT extends EveryLanguage {
  private static final String SAMPLER = "SamplerState s : register(s0);";

  @Test
  void setsAndPushConstantsHaveSlotsOfTheirOwn() throws Exception {
    String b = "layout(set = 1, binding = 1) uniform B { float b; };";
    String d = "layout(push_constant) uniform D { float d; } push;";
    frag(
        "A",
        "a + b + c + push.d",
        "layout(binding = 1) uniform A { float a; };",
        b,
        "layout(set = 2, binding = 0) readonly buffer C { float c; };",
        d);
    frag("Fewer", "b + push.d", b, d);
    compileFor("GL", "D3D", "D3D6", "MTL");
    assertThat(slots("GL/A.frag")).containsExactly("A=1", "B=9", "C=16", "push_frag=-1");
    assertThat(slots("D3D/A.frag")).containsExactly("A=1", "B=5", "C=8", "push=13");
    assertThat(slots("D3D6/A.frag")).containsExactly("A=1", "B=1", "C=0", "push=13");
    assertThat(slots("MTL/A.frag")).containsExactly("A=1", "B=5", "C=8", "push=29");
    for (String name : new String[] {"GL", "D3D", "D3D6", "MTL"}) {
      assertThat(slots(name + "/Fewer.frag"))
          .hasSize(2)
          .isSubsetOf(slots(name + "/A.frag").toList());
    }
    assertThat(out.resolve("GL/A.frag.glsl"))
        .content()
        .contains("binding = 9, std140) uniform B", " push_frag;");
    assertThat(out.resolve("D3D/A.frag.hlsl"))
        .content()
        .contains("B : register(b5)", "register(t8)", "D : register(b13)");
    assertThat(out.resolve("D3D6/A.frag.hlsl"))
        .content()
        .contains("B : register(b1, space1)", "register(t0, space2)", "(b13, space0)");
    assertThat(out.resolve("MTL/A.frag.metal"))
        .content()
        .contains("buffer(1)", "buffer(5)", "buffer(8)", "buffer(29)");
  }

  @Test
  void aClashNamesBothResources() throws Exception {
    frag(
        "Same",
        "a + b",
        "layout(binding = 2) uniform A { float a; };",
        "layout(binding = 2) uniform B { float b; };");
    frag(
        "Sets",
        "a + b",
        "layout(binding = 8) uniform A { float a; };",
        "layout(set = 1, binding = 0) uniform B { float b; };");
    frag(
        "Array",
        "texture(maps[1], vec2(0)) + texture(last, vec2(0))",
        "layout(binding = 0) uniform sampler2D maps[3];",
        "layout(binding = 2) uniform sampler2D last;");
    hlsl(
        "Two", "t.Sample(s, 0) + t.Sample(near, 0)", "Texture2D t;", SAMPLER, "SamplerState near;");
    frag("Far", "a", "layout(binding = 14) uniform A { float a; };");
    assertThat(refusals(VULKAN))
        .contains("Same.frag: A and B both need binding 2 of set 0", "[shader-slot]")
        .hasLineCount(1);
    assertThat(refusals("GL"))
        .contains(
            "Sets.frag: A and B both need OpenGL's uniform buffer 8",
            "Array.frag: maps[3] and last both need OpenGL's texture unit 2",
            "Two.frag.hlsl: t is read with both s and near");
    assertThat(refusals("D3D"))
        .contains("Far.frag: A needs D3D's b register 14, and the last is 13");
    toy("[ShaderPlatform GL]", "Language=OpenGL", "SlotsPerSet=10");
    assertThat(refusals("GL")).doesNotContain("Sets.frag");
    assertThat(slots("GL/Sets.frag")).containsExactly("A=8", "B=10");
  }

  @Test
  void oneDescriptorMayHaveSeveralViewsInSpirv() throws Exception {
    frag(
        "A",
        "f + u",
        "layout(binding = 0) buffer F { float f; };",
        "layout(binding = 0) readonly buffer U { uint u; };");
    hlsl(
        "B",
        "t.Sample(s, 0)",
        "[[vk::binding(3, 1)]] Texture2D t;",
        "[[vk::binding(3, 1)]] SamplerState s;");
    compileFor(VULKAN);
    assertThat(slots(VULKAN + "/A.frag")).containsExactly("F=0", "U=0");
    assertThat(slots(VULKAN + "/B.frag.hlsl")).containsExactly("s=3", "t=3");
  }

  @Test
  void noTwoRegistersShareABindingOrASlot() throws Exception {
    hlsl(
        "A",
        "far.Sample(s, 0) + texels[0] + read[0] + written[0] + image[uint2(0, 0)] + c",
        "Texture2D far : register(t16);",
        SAMPLER,
        "Buffer<float4> texels : register(t1);",
        "StructuredBuffer<float4> read : register(t0);",
        "RWStructuredBuffer<float4> written : register(u0);",
        "RWTexture2D<float> image : register(u1);",
        "cbuffer C : register(b0) { float c; };");
    compileFor(VULKAN, "GL", "D3D", "MTL");
    assertThat(slots(VULKAN + "/A.frag.hlsl"))
        .containsExactly("C=0", "far=80", "image=49", "read=16", "s=32", "texels=17", "written=48");
    assertThat(slots("GL/A.frag.hlsl"))
        .containsExactly("C=0", "far_s=16", "image=1", "read=8", "texels=1", "written=0");
    assertThat(slots("D3D/A.frag.hlsl"))
        .containsExactly("C=0", "far=16", "image=1", "read=0", "s=0", "texels=1", "written=0");
    assertThat(slots("MTL/A.frag.hlsl"))
        .containsExactly("C=0", "far=16", "image=21", "read=10", "s=0", "texels=1", "written=20");
    assertThat(out.resolve("GL/A.frag.hlsl.glsl"))
        .content()
        .contains("layout(binding = 1) uniform samplerBuffer texels");
    assertValid();
  }

  @Test
  void aResourceWithoutARegisterGetsTheSameOneWhateverIsUsed() throws Exception {
    String shared =
        "Texture2D first, pair[2], last; Texture2D fixed : register(t1); float loose; cbuffer C { float c; }; AppendStructuredBuffer<float> list; RWBuffer<float> after;";
    hlsl(
        "All",
        "last[uint2(0, 0)] + pair[1][uint2(0, 0)] + first[uint2(0, 0)] + loose + c + add()",
        shared,
        "float add() { list.Append(1); return after[0]; }");
    hlsl("One", "last[uint2(0, 0)] + loose", shared);
    compileFor("D3D");
    assertThat(slots("D3D/All.frag.hlsl"))
        .containsExactly(
            "$Global=1", "C=0", "after=1", "first=0", "last=4", "list=0", "list@count=2", "pair=2");
    assertThat(slots("D3D/One.frag.hlsl")).containsExactly("$Global=1", "last=4");
  }

  @Test
  void theBuffersThatATranslationAddsAreInTheIndex() throws Exception {
    write(
        "Shaders/A.comp",
        """
        #version 450
        layout(local_size_x = 1) in;
        layout(binding = 0) uniform Step { uint step; };
        layout(binding = 2) buffer List { uint items[]; };
        layout(binding = 1, r32ui) uniform uimage2D heads;
        void main() { items[0] = imageAtomicAdd(heads, ivec2(0), step) + items.length() + gl_NumWorkGroups.x; }
        """);
    write(
        "Shaders/B.comp.hlsl",
        "cbuffer Step : register(b0) { uint by; }; RWTexture2D<uint> heads : register(u0);\n[numthreads(1, 1, 1)] void main() { InterlockedAdd(heads[uint2(0, 0)], by); }");
    compileFor("MTL", "D3D");
    assertThat(slots("MTL/A.comp"))
        .containsExactly(
            "List=2", "Step=0", "heads=1", "heads_atomic=1", "spvBufferSizeConstants=30");
    assertThat(listed("MTL/A.comp", "resources").get("spvBufferSizeConstants").get("members"))
        .hasToString("[{\"name\":\"List\",\"type\":\"uint\",\"offset\":8,\"size\":4}]");
    assertThat(out.resolve("MTL/A.comp.metal")).content().contains("spvBufferSizeConstants[2]");
    assertThat(slots("MTL/B.comp.hlsl")).containsExactly("Step=0", "heads=20", "heads_atomic=20");
    assertThat(slots("D3D/A.comp")).contains("SPIRV_Cross_NumWorkgroups=12");
    assertValid();
  }
}
