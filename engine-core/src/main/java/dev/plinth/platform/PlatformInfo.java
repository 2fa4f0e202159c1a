package dev.plinth.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * What one DataDrivenPlatformInfo.ini says. It is immutable, belongs to the host, and may be kept
 * after its platform has left.
 *
 * @param main the {@code [DataDrivenPlatformInfo]} section
 * @param sections every other section, in file order
 */
public record PlatformInfo(PlatformName name, Section main, List<Section> sections) {
  public PlatformInfo {
    sections = List.copyOf(sections);
  }

  /** The platform whose config this one inherits. It need not be present. */
  public Optional<PlatformName> iniParent() {
    return main.text("IniParent").map(PlatformName::of);
  }

  /** The platform that gives every HAL part which this one does not. */
  public Optional<PlatformName> borrowsHalFrom() {
    return main.text("BorrowHalFrom").map(PlatformName::of);
  }

  /** The OSGi filter that says where this platform runs. Without one, it runs anywhere. */
  public Optional<String> hostFilter() {
    return main.text("HostFilter");
  }

  /** Whether this file marks the platform. {@link Platform#isConfidential()} adds inheritance. */
  public boolean declaresConfidential() {
    boolean confidential = main.flag("bIsConfidential", false);
    for (Section flavour : flavours()) {
      confidential |= flavour.flag("bIsConfidential", false);
    }
    return confidential;
  }

  /** Folder names, beside the platform's own, that only this platform may ship. */
  public List<String> additionalRestrictedFolders() {
    return main.list("AdditionalRestrictedFolders").stream().filter(s -> !s.isEmpty()).toList();
  }

  /** The {@code [PlatformInfo Name]} sections of a 4.2x file. */
  public List<Section> flavours() {
    return sections("PlatformInfo");
  }

  /** The sections whose header starts with a word, such as {@code ShaderPlatform}. */
  public List<Section> sections(String kind) {
    List<Section> found = new ArrayList<>();
    for (Section section : sections) {
      if (section.kind().equalsIgnoreCase(kind)) {
        found.add(section);
      }
    }
    return List.copyOf(found);
  }

  /** Other names that find this platform: declared aliases, build names and flavours. */
  public List<String> aliases() {
    Set<String> aliases = words("PlatformNameAliases");
    main.text("UBTPlatformName").ifPresent(aliases::add);
    for (Section flavour : flavours()) {
      aliases.add(flavour.name());
      flavour.text("UBTTargetID").ifPresent(aliases::add);
      flavour.text("TargetPlatformName").ifPresent(aliases::add);
    }
    aliases.remove(name.toString());
    aliases.remove("");
    return List.copyOf(aliases);
  }

  /** The groups of {@code PlatformGroupName}, in any section, and of {@code PlatformGroups}. */
  public List<String> groups() {
    Set<String> groups = words("PlatformGroups");
    main.text("PlatformGroupName").ifPresent(groups::add);
    for (Section flavour : flavours()) {
      flavour.text("PlatformGroupName").ifPresent(groups::add);
    }
    return List.copyOf(groups);
  }

  /** A bool of the main section, with Unreal's default where it is not set. */
  public boolean has(String capability) {
    return main.flag(capability, capability.equalsIgnoreCase("bCanUseCrashReporter"));
  }

  /** Whether it only lends config or HAL parts, and so stays out of platform lists. */
  public boolean isFake() {
    return main.flag("bIsFakePlatform", false);
  }

  private Set<String> words(String key) {
    Set<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (String listed : main.list(key)) {
      int comment = listed.indexOf(" ;");
      String value = comment < 0 ? listed : listed.substring(0, comment);
      words.addAll(
          List.of(
              value
                  .replace(',', ' ')
                  .replace(';', ' ')
                  .replace('"', ' ')
                  .replace('\t', ' ')
                  .split(" ", -1)));
    }
    words.remove("");
    return words;
  }
}
