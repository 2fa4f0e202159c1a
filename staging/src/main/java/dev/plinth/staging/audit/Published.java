package dev.plinth.staging.audit;

import dev.plinth.staging.output.Manifest;
import java.util.Map;

/**
 * The libraries that come with Plinth and hold the names of released consoles. These very bytes are
 * public, and the same for everyone, so they cannot give away a studio's secret. StageIT fails when
 * an upgrade needs a new line here.
 */
final class Published {
  private static final Map<Long, String> SHA256_BY_SIZE =
      Map.of(
          // lwjgl-sdl.jar
          989_769L,
          "dcb33abcbd946553176bb668be80d7adc60cb9d919ab5c71fb01fc51cacc4c8f",
          // AutoComplete.class in picocli.jar
          34_690L,
          "63e623e31b155ff6702480d718828f9ce9fd87609f5175f6573d4856f2edad41",
          // natives/linux/x64/libSDL3.so
          4_104_744L,
          "77950e8b5e6228902dcecf73cec21b9154205c5f2c46fecc8a6ecd090f78d10c",
          // natives/linux/arm64/libSDL3.so
          3_616_688L,
          "75fba36a871d29524018248ad0a2eb126a506728e75b6e6599df66e6a3d176e1",
          // natives/windows/x64/SDL3.dll
          2_983_936L,
          "292406def58d7771919eeae8d55a79d1b42657c8e0176b0602eb97ee796786c9");

  private Published() {}

  /** Whether content of a size is worth hashing. */
  static boolean mayBe(long size) {
    return SHA256_BY_SIZE.containsKey(size);
  }

  static boolean is(byte[] content) {
    return Manifest.hash(content).equals(SHA256_BY_SIZE.get((long) content.length));
  }
}
