#pragma once
#include "Platform.glsl"

float luminance(vec3 color) {
  return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 linearToSrgb(vec3 color) {
  vec3 curve = 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055;
  return mix(curve, 12.92 * color, lessThan(color, vec3(0.0031308)));
}

// Moves a colour by up to half a step of the display, which hides the bands of a gradient.
vec3 dither(vec3 color, vec2 pixel) {
  float noise = fract(dot(floor(pixel), vec2(0.7548777, 0.5698403)));
  return color + (noise - 0.5) / DISPLAY_LEVELS;
}
