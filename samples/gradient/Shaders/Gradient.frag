#version 450
#pragma plinth permutation DITHER
#pragma plinth permutation GLOW
#pragma plinth requires MaxFeatureLevel>=SM5 when GLOW=1
#include <Plinth/Color.glsl>

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
  vec3 color = vec3(uv, 0.25);
#if CAP_SUPPORTS_DISTANCE_FIELDS
  float disc = length(uv - 0.5) - 0.25;
  color = mix(vec3(1.0), color, smoothstep(0.0, 0.01, disc));
#endif
#if GLOW
  color += 0.5 * exp(-8.0 * length(uv - 0.5));
#endif
  color = linearToSrgb(color);
#if DITHER
  color = dither(color, gl_FragCoord.xy);
#endif
  pixel = vec4(color, 1.0);
}
