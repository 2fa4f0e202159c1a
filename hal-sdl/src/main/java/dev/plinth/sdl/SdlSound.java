package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK;
import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_S16;
import static org.lwjgl.sdl.SDLAudio.SDL_DestroyAudioStream;
import static org.lwjgl.sdl.SDLAudio.SDL_ResumeAudioStreamDevice;
import static org.lwjgl.sdl.SDLAudio.nSDL_OpenAudioDeviceStream;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;

import dev.plinth.hal.Sound;
import java.nio.ShortBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_AudioSpec;
import org.lwjgl.system.MemoryUtil;

/**
 * A stream that SDL's audio thread drains. There is no callback, so a collection stops no sound.
 */
final class SdlSound extends SdlDevice implements Sound {
  private static final int SAMPLE_BYTES = 4;
  private static final int TEN_MILLISECONDS = RATE / 100;

  private final ShortBuffer chunk = BufferUtils.createShortBuffer(4096);
  private final long stream;

  SdlSound() {
    super(SDL_INIT_AUDIO);
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, Integer.toString(TEN_MILLISECONDS));
    try (SDL_AudioSpec spec = SDL_AudioSpec.calloc().set(SDL_AUDIO_S16, 2, RATE)) {
      stream =
          Sdl.check(
              nSDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, spec.address(), 0, 0));
    }
    SDL_ResumeAudioStreamDevice(stream);
  }

  @Override
  public synchronized void write(short[] values, int count) {
    requireOpen();
    Sound.checkCount(values, count);
    for (int from = 0; from < 2 * count; from += chunk.capacity()) {
      int length = Math.min(chunk.capacity(), 2 * count - from);
      chunk.put(0, values, from, length);
      FrameCalls.putAudio(stream, MemoryUtil.memAddress0(chunk), length * Short.BYTES);
    }
  }

  @Override
  public synchronized int queued() {
    requireOpen();
    int queued = FrameCalls.queuedBytes(stream) / SAMPLE_BYTES;
    // A stream that resamples holds its last few samples back, even when the device is starved.
    return queued < RATE / 1000 ? 0 : queued;
  }

  @Override
  void destroy() {
    SDL_DestroyAudioStream(stream);
  }
}
