#pragma plinth entry Tonemap
#pragma plinth permutation VIGNETTE

cbuffer Camera : register(b0) {
  float3 Tint;
  float Exposure;
};
Texture2D Scene : register(t0);
SamplerState Bilinear : register(s0);

float4 Tonemap(float2 uv : TEXCOORD0) : SV_Target {
  float3 color = Scene.Sample(Bilinear, uv).rgb * Tint * Exposure;
#if VIGNETTE
  color *= saturate(1.25 - length(uv - 0.5));
#endif
  return float4(color / (1.0 + color), 1.0);
}
