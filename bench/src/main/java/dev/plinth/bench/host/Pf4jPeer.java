package dev.plinth.bench.host;

import java.nio.file.Path;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginManager;
import org.pf4j.PluginWrapper;

/** PF4J up to where it has each plugin's extension by name. */
public final class Pf4jPeer {
  private Pf4jPeer() {}

  public static void main(String[] arguments) {
    PluginManager plugins = new JarPluginManager(Path.of(arguments[0]));
    plugins.loadPlugins();
    plugins.startPlugins();
    int usable = 0;
    for (PluginWrapper plugin : plugins.getStartedPlugins()) {
      usable += plugins.getExtensionClassNames(plugin.getPluginId()).size();
    }
    System.out.println(usable + " usable");
  }
}
