// Replaces the engine's header: the console's display has six bits a channel.
#pragma once

#define DISPLAY_LEVELS 63.0
