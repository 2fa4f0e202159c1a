package dev.plinth.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.shader.compiler.ShaderStage;
import dev.plinth.shader.compiler.hlsl.HlslSource;
import java.nio.file.Path;
import java.util.List;

/** Any text is rewritten for glslang or is refused. */
final class HlslTexts implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
"""
#line 3 "A.hlsl"
struct B { float2 uv : TEXCOORD2; };
struct V : B { float4 p : SV_Position; float2x2 m[2] : TEXCOORD0; [[vk::offset(16)]] int n; };
typedef row_major matrix<float, 2, 2> M;
ConstantBuffer<B> c : register(b1, space0);
[[vk::push_constant]] B k;
[[vk::binding(3, 0)]] [[vk::image_format("rgba8")]] RWTexture2D<float4> t[2], u;
RWStructuredBuffer<M> s;
V main(in V v, out float o : TEXCOORD1) { return v; }
""",
"""
static const int N = 7 % 2, K = max(N, 1);
cbuffer C { float2x2 m; double d; };
float4 main(int i : A) : SV_Target {
  float a[N % 3];
  for (int j = 0; j < 2; j++) { i *= 0.5; a[j] %= -i ? 1 : 2.e1f; }
  float2x2 n = (const float2x2) m * abs(m);
  n *= mad(n, m, n);
  return lit(sign(i), fmod(a[0], 2), ldexp(1, min(d, 1))).xyzw;
}
""");
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    ShaderStage stage = input.length % 2 == 0 ? ShaderStage.VERT : ShaderStage.FRAG;
    HlslSource source = new HlslSource(new String(input, UTF_8), stage, "main");
    return source.text(input.length % 4 < 2).contains("main");
  }
}
