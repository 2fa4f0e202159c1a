package dev.plinth.internal.catalog;

import java.nio.file.Path;
import java.util.List;

/** A declared service: where the project's plugins are, whose folders may name platforms too. */
public interface ProjectPlugins {
  /** The folder of each, inside the project or not. */
  List<Path> folders();
}
