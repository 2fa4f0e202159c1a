// Tuning that a platform replaces with a Shaders/Plinth/Platform.glsl of its own.
#pragma once

// The steps of one colour channel on the platform's display.
#define DISPLAY_LEVELS 255.0
