package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioDriver;
import static org.lwjgl.sdl.SDLAudio.SDL_GetNumAudioDrivers;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLVideo.SDL_GetNumVideoDrivers;
import static org.lwjgl.sdl.SDLVideo.SDL_GetVideoDriver;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps SDL from trying two drivers where they cannot work, because their libraries would then fill
 * the terminal with errors. A choice in SDL's environment variables wins over these hints.
 */
final class Drivers {
  private static final List<String> ONLY_ON_REQUEST =
      List.of("offscreen", "dummy", "evdev", "disk");

  private Drivers() {}

  static void skipTheHopeless() {
    if (System.getenv("XDG_RUNTIME_DIR") == null && System.getenv("WAYLAND_DISPLAY") == null) {
      skip("wayland", SDL_HINT_VIDEO_DRIVER, SDL_GetNumVideoDrivers(), i -> SDL_GetVideoDriver(i));
    }
    if (!Files.exists(Path.of("/dev/snd"))) {
      skip("alsa", SDL_HINT_AUDIO_DRIVER, SDL_GetNumAudioDrivers(), i -> SDL_GetAudioDriver(i));
    }
  }

  private static void skip(
      String driver, String hint, int count, IntFunction<@Nullable String> name) {
    SDL_SetHint(
        hint,
        IntStream.range(0, count)
            .mapToObj(i -> String.valueOf(name.apply(i)))
            .filter(other -> !other.equals(driver) && !ONLY_ON_REQUEST.contains(other))
            .collect(Collectors.joining(",")));
  }
}
