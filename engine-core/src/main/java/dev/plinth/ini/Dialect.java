package dev.plinth.ini;

/** Which of Unreal's programs reads a file. They disagree on several points of syntax. */
public enum Dialect {
  /** The runtime of late 5.x. */
  RUNTIME,
  /** The runtime of 4.x, where an unquoted {@code |} ends a line and {@code ^} is no operator. */
  RUNTIME_4,
  /** UnrealBuildTool. */
  BUILD
}
