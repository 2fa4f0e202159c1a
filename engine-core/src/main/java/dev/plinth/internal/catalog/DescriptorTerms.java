package dev.plinth.internal.catalog;

import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.Section;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;

/** The words of a descriptor that give its platform away. */
public final class DescriptorTerms {
  /** The descriptor's section for code names and exceptions. */
  public static final String SECTION = "Audit";

  /** Its key for code names. */
  public static final String CODE_NAMES = "CodeNames";

  /** Its key for the terms that are everyday words too. */
  public static final String ORDINARY = "OrdinaryWords";

  /** Its key for everyday words that hold a term's letters. */
  public static final String UNRELATED = "UnrelatedWords";

  private DescriptorTerms() {}

  /** The names of the folders that are a platform's alone. */
  static List<String> folders(PlatformInfo info) {
    return Stream.of(
            Stream.of(info.name().toString()),
            info.aliases().stream(),
            values(info.main(), "AdditionalRestrictedFolders"))
        .flatMap(names -> names)
        .toList();
  }

  /** Every word that gives a platform away, without any punctuation that was typed around it. */
  public static List<String> of(PlatformInfo info) {
    return Stream.of(
            folders(info).stream(),
            info.sections("ShaderPlatform").stream().map(Section::name),
            audit(info, CODE_NAMES).stream())
        .flatMap(terms -> terms)
        .map(term -> term.replaceAll("^[^\\p{L}\\p{N}]+|[^\\p{L}\\p{N}\\p{M}]+$", ""))
        .filter(term -> !term.isEmpty())
        .toList();
  }

  /** The values of a key under {@code [Audit]}. */
  public static List<String> audit(PlatformInfo info, String key) {
    return info.sections(SECTION).stream().flatMap(section -> values(section, key)).toList();
  }

  /**
   * A list as people type it: repeated keys, with or without a plus; any separator; a comment
   * after.
   */
  public static Stream<String> values(Section section, String key) {
    return Stream.concat(section.list(key).stream(), section.list("+" + key).stream())
        .map(value -> Normalizer.normalize(value, Normalizer.Form.NFKC))
        .flatMap(value -> Stream.of(value.replaceFirst("(^|\\s)[;#].*", "").split("[,;|\"]", -1)))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }
}
