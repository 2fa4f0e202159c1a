package dev.plinth.it.shader;

import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.sdl.SDLGPU.*;

import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import org.lwjgl.sdl.*;
import org.lwjgl.system.MemoryUtil;

/** A program that draws a triangle with two SPIR-V files, and prints the middle pixel as RGBA. */
public final class Lavapipe {
  private static final int SIDE = 64;
  private static final int FORMAT = SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM;

  private Lavapipe() {}

  /** Runs this program in a JVM of its own. */
  static String middlePixel(Path vertex, Path fragment) throws Exception {
    return Launcher.of(
            Path.of(System.getProperty("java.home"), "bin/java"),
            "-XX:TieredStopAtLevel=1",
            "-Dorg.lwjgl.librarypath=" + Checkout.installation().resolve("lib/natives"),
            "-cp",
            System.getProperty("java.class.path"),
            Lavapipe.class.getName())
        .env("VK_ICD_FILENAMES", driver())
        .env("SDL_VIDEO_DRIVER", "offscreen")
        .env("MESA_SHADER_CACHE_DISABLE", "true")
        .run(vertex, fragment)
        .expect(0)
        .out()
        .strip();
  }

  /** The driver's manifest. Without it the test is skipped, except in CI. */
  private static Path driver() throws IOException {
    Optional<Path> found =
        Folders.list(Path.of("/usr/share/vulkan/icd.d")).stream()
            .filter(file -> Folders.name(file).startsWith("lvp_"))
            .findFirst();
    assumeTrue(found.isPresent() || System.getenv("CI") != null, "lavapipe is not installed");
    return found.orElseThrow();
  }

  public static void main(String[] files) throws IOException {
    SDLInit.SDL_Init(SDLInit.SDL_INIT_VIDEO);
    long device = made(SDL_CreateGPUDevice(SDL_GPU_SHADERFORMAT_SPIRV, false, "vulkan"));
    SDL_GPUGraphicsPipelineCreateInfo stages =
        SDL_GPUGraphicsPipelineCreateInfo.calloc()
            .vertex_shader(shader(device, files[0], SDL_GPU_SHADERSTAGE_VERTEX))
            .fragment_shader(shader(device, files[1], SDL_GPU_SHADERSTAGE_FRAGMENT));
    stages
        .target_info()
        .color_target_descriptions(SDL_GPUColorTargetDescription.calloc(1).format(FORMAT))
        .num_color_targets(1);
    long pipeline = made(SDL_CreateGPUGraphicsPipeline(device, stages));
    long texture =
        made(
            SDL_CreateGPUTexture(
                device,
                SDL_GPUTextureCreateInfo.calloc()
                    .format(FORMAT)
                    .usage(SDL_GPU_TEXTUREUSAGE_COLOR_TARGET)
                    .width(SIDE)
                    .height(SIDE)
                    .layer_count_or_depth(1)
                    .num_levels(1)));
    long download =
        made(
            SDL_CreateGPUTransferBuffer(
                device,
                SDL_GPUTransferBufferCreateInfo.calloc()
                    .usage(SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD)
                    .size(4)));

    long commands = SDL_AcquireGPUCommandBuffer(device);
    long pass =
        SDL_BeginGPURenderPass(
            commands,
            SDL_GPUColorTargetInfo.calloc(1).texture(texture).load_op(SDL_GPU_LOADOP_CLEAR),
            null);
    SDL_BindGPUGraphicsPipeline(pass, pipeline);
    SDL_DrawGPUPrimitives(pass, 3, 1, 0, 0);
    SDL_EndGPURenderPass(pass);
    long copy = SDL_BeginGPUCopyPass(commands);
    SDL_DownloadFromGPUTexture(
        copy,
        SDL_GPUTextureRegion.calloc().texture(texture).x(SIDE / 2).y(SIDE / 2).w(1).h(1).d(1),
        SDL_GPUTextureTransferInfo.calloc().transfer_buffer(download));
    SDL_EndGPUCopyPass(copy);
    SDL_SubmitGPUCommandBuffer(commands);
    SDL_WaitForGPUIdle(device);
    byte[] pixel = new byte[4];
    SDL_MapGPUTransferBuffer(device, download, false, 4).get(pixel);
    System.out.println(HexFormat.of().formatHex(pixel));
  }

  private static long shader(long device, String file, int stage) throws IOException {
    byte[] code = Files.readAllBytes(Path.of(file));
    return made(
        SDL_CreateGPUShader(
            device,
            SDL_GPUShaderCreateInfo.calloc()
                .code(MemoryUtil.memAlloc(code.length).put(0, code))
                .entrypoint(MemoryUtil.memUTF8("main"))
                .format(SDL_GPU_SHADERFORMAT_SPIRV)
                .stage(stage)));
  }

  private static long made(long handle) {
    if (handle == 0) {
      throw new IllegalStateException(SDLError.SDL_GetError());
    }
    return handle;
  }
}
