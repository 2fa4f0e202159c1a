package dev.plinth.porting.verify;

import dev.plinth.shader.platform.Capability;
import java.util.Map;
import java.util.TreeMap;

/** The keys that Plinth or Unreal reads from a descriptor, by the first word of their section. */
public final class DescriptorKeys {
  private DescriptorKeys() {}

  /** Section and key names ignore case. */
  public static Map<String, Map<String, Capability.Type>> bySection() {
    Map<String, Map<String, Capability.Type>> sections =
        new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    sections.put(
        "DataDrivenPlatformInfo",
        keys(
            """
            IniParent BorrowHalFrom HostFilter bIsConfidential AdditionalRestrictedFolders \
            PlatformNameAliases UBTPlatformName PlatformGroupName PlatformGroups PlatformSubMenu \
            GlobalIdentifier bIsFakePlatform bIsEnabled bUsesHostCompiler bUATClosesAfterLaunch \
            bCanUseCrashReporter bRestrictLocalization AudioCompressionSettingsIniSectionName \
            TargetSettingsIniSectionName HardwareCompressionFormat OverrideCookPlatformName \
            AutoSDKPath TutorialPath ICUDataVersion NormalIconPath LargeIconPath XLargeIconPath \
            DefaultInputType bHasDedicatedGamepad bDefaultInputStandardKeyboard \
            bInputSupportConfigurable bSupportsMouseAndKeyboard bSupportsGamepad \
            bCanChangeGamepadType bSupportsTouch Freezing_b32Bit \
            Freezing_bForce64BitMemoryImagePointers Freezing_bAlignBases \
            Freezing_MaxFieldAlignment32 Freezing_MaxFieldAlignment64\
            """));
    sections.put(
        "PlatformInfo",
        keys(
            """
            TargetPlatformName DisplayName NormalIconPath LargeIconPath XLargeIconPath \
            UATCommandLine AutoSDKPath TutorialPath BinariesDirectoryName IniPlatformName \
            UBTTargetID PlatformGroupName PlatformSubMenu PlatformType PlatformFlags bIsEnabled \
            bUsesHostCompiler bUATClosesAfterLaunch bIsConfidential \
            bTargetPlatformCanUseCrashReporter\
            """));
    sections.put(
        "PreviewPlatform",
        keys(
            """
            PlatformName ShaderFormat ShaderPlatform EnabledCVar PreviewShaderPlatform \
            PreviewFeatureLevel ActiveIconName ActiveIconPath InactiveIconName InactiveIconPath \
            MenuTooltip IconText DeviceProfileName FriendlyName\
            """));
    sections.put(
        "Audit", keys("CodeNames OrdinaryWords UnrelatedWords AllowedIdentifiers AllowedPaths"));
    sections.put("Staging", keys("Script Natives Archive JdkFilter"));
    Map<String, Capability.Type> shader = keys("ParentShaderPlatform");
    Capability.known().forEach(capability -> shader.put(capability.key(), capability.type()));
    sections.put("ShaderPlatform", shader);
    sections.put("PreviewShaderPlatform", shader);
    return sections;
  }

  /** Outside shader platforms, Unreal's prefix {@code b} always means a bool. */
  private static Map<String, Capability.Type> keys(String names) {
    Map<String, Capability.Type> keys = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String key : names.split(" ", -1)) {
      keys.put(
          key,
          key.startsWith("b") || key.contains("_b") ? Capability.Type.BOOL : Capability.Type.TEXT);
    }
    return keys;
  }
}
