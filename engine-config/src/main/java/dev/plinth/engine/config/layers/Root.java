package dev.plinth.engine.config.layers;

/** The folder that a layer's path starts from. Its name is the path's first token. */
public enum Root {
  ENGINE,
  PROJECT,
  PLUGIN,
  APPSETTINGS,
  USERSETTINGS,
  USERDOCUMENTS;

  /** Whether every machine that has the project has the same folder. */
  public boolean isShared() {
    return this == ENGINE || this == PROJECT || this == PLUGIN;
  }
}
