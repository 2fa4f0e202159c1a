package dev.plinth.shader.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A key of a {@code [ShaderPlatform]} section whose type and default Plinth knows.
 *
 * @param fallback the value, as ini text, of a section that does not set the key
 */
public record Capability(String key, Type type, String fallback) {
  /** How a value is read. */
  public enum Type {
    BOOL,
    INT,
    SUPPORT,
    TEXT
  }

  private static final List<Capability> KNOWN = table();

  /** Every known key. A section may set any other key too. */
  public static List<Capability> known() {
    return KNOWN;
  }

  /** The known key of this name, in any letter case. */
  public static Optional<Capability> of(String key) {
    return KNOWN.stream().filter(capability -> capability.key.equalsIgnoreCase(key)).findFirst();
  }

  private static List<Capability> table() {
    List<Capability> all = new ArrayList<>();
    add(all, Type.TEXT, "", "Language ShaderFormat FriendlyName");
    add(all, Type.TEXT, "SM5", "MaxFeatureLevel");
    add(all, Type.TEXT, "Unsupported", "BindlessSupport");
    add(
        all,
        Type.BOOL,
        "false",
        """
        bIsMobile bIsPC bIsConsole bIsAndroidOpenGLES bTargetsTiledGPU bNeedsOfflineCompiler \
        bSupportsMobileMultiView bSupportsInstancedStereo bSupportsDistanceFields \
        bSupportsDiaphragmDOF bSupportsCapsuleShadows bSupportsGPUScene bSupportsNanite \
        bSupportsLumenGI bSupportsRayTracing bSupportsInlineRayTracing bSupportsPathTracing \
        bSupportsMeshShadersTier0 bSupportsMeshShadersTier1 bSupportsVariableRateShading \
        bSupportsDualSourceBlending bSupportsDxc bIsHlslcc bIsSPIRV bSupportsBindless\
        """);
    add(
        all,
        Type.BOOL,
        "true",
        """
        bSupportsMSAA bSupportsDOFHybridScattering bSupportsHZBOcclusion \
        bSupportsWaterIndirectDraw bSupportsAsyncPipelineCompilation bSupportsVertexShaderSRVs \
        bSupportsManualVertexFetch bSupportsVolumeTextureAtomics bSupportsClipDistance \
        bSupportsShaderPipelines\
        """);
    add(
        all,
        Type.INT,
        "0",
        """
        MinimumWaveSize MaximumWaveSize MaxMeshShaderThreadGroupSize NumberOfComputeThreads \
        EnablesHLSL2021ByDefault\
        """);
    add(all, Type.INT, "16", "MaxSamplers");
    add(
        all,
        Type.SUPPORT,
        "Unsupported",
        "bSupportsWaveOperations bSupportsRealTypes SupportsMultiViewport SupportsBarycentricsSemantic");
    return List.copyOf(all);
  }

  private static void add(List<Capability> all, Type type, String fallback, String keys) {
    for (String key : keys.split(" ", -1)) {
      all.add(new Capability(key, type, fallback));
    }
  }
}
