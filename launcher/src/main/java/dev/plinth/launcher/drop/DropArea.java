package dev.plinth.launcher.drop;

/** Where a jar or a platform's folder was found. */
public enum DropArea {
  /** The root's {@code Platforms/}. */
  DROP_FOLDER,
  /** Under {@code Engine/}, as in an Unreal installation. Only descriptors are taken from there. */
  ENGINE,
  /** The project's {@code Platforms/} or {@code Binaries/}. */
  PROJECT
}
