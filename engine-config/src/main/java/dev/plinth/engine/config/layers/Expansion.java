package dev.plinth.engine.config.layers;

/**
 * One variant of a layer.
 *
 * @param restricted what goes between the root and the rest of the path
 * @param directory the value of {@code {ED}}
 * @param prefix the value of {@code {EF}}
 */
record Expansion(String restricted, String directory, String prefix, Form form) {
  static final Expansion NONE = new Expansion("", "", "", Form.USUAL);

  /** Which of a layer's two paths is used. */
  enum Form {
    USUAL,
    EXTENSION,
    /** The extension's path if its folder exists, else the usual one. */
    EITHER
  }

  static Expansion prefixed(String directory, String prefix) {
    return new Expansion("", directory, prefix, Form.EITHER);
  }

  static Expansion restricted(String kind, Form form) {
    return new Expansion(kind.isEmpty() ? "" : "Restricted/" + kind + "/", "", "", form);
  }

  boolean isRestricted() {
    return !restricted.isEmpty() || !directory.isEmpty() || !prefix.isEmpty();
  }
}
