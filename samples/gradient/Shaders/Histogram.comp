#version 450
// Counts a picture's pixels by brightness.
#include <Plinth/Color.glsl>

#if CAP_IS_MOBILE
layout(local_size_x = 8, local_size_y = 8) in;
#else
layout(local_size_x = 16, local_size_y = 16) in;
#endif

layout(set = 0, binding = 0) uniform sampler2D picture;
layout(set = 1, binding = 0, std430) buffer Histogram {
  uint counts[64];
};

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  if (all(lessThan(at, textureSize(picture, 0)))) {
    float brightness = clamp(luminance(texelFetch(picture, at, 0).rgb), 0.0, 1.0);
    atomicAdd(counts[int(brightness * 63.0)], 1u);
  }
}
