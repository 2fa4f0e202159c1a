package dev.plinth.engine.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.internal.json.ProjectFile;
import dev.plinth.it.fuzz.FuzzTarget;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Any text is a {@code .uplugin} that can be split, or is refused. The parser is private to this
 * package.
 */
public final class PluginSplits implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
"""
{ // a kit
 "SupportedTargetPlatforms": ["Toy", "Win64",],
 "Modules": [
  {"Name": "A", "Type": "Runtime", "PlatformAllowList": ["Toy"]}, /* b */
  {"Name": "B\\"", "BlacklistPlatforms": ["Mac", "Toy"], "N": -1.5e3}
 ],
 "Plugins": [{"Name": "C", "Enabled": true, "WhitelistPlatforms": ["Toy", "Mac"]}]
}
""");
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    String text = new String(input, UTF_8);
    ProjectFile.parse(text, "Kit.uplugin")
        .objects("Modules")
        .forEach(module -> module.texts("PlatformAllowList"));
    DescriptorSplit split = new DescriptorSplit(text, Set.of("Toy"), Set.of());
    try {
      ProjectFile.parse(split.parent(), "Kit.uplugin");
    } catch (PlinthException e) {
      throw new AssertionError("The split spoilt the descriptor: " + split.parent(), e);
    }
    return !split.parent().contains("Toy") && split.child().contains("Toy");
  }
}
