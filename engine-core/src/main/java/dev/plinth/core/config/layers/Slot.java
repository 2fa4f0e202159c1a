package dev.plinth.core.config.layers;

/**
 * One path that a table asks for.
 *
 * @param path relative to the root
 * @param platform the member of the chain that it is for, or empty
 * @param extension whether it lies in that platform's own folder
 * @param restricted whether it is a variant for a restricted audience or a special build
 */
public record Slot(
    String layer, Root root, String path, String platform, boolean extension, boolean restricted) {
  /** Whether the file belongs to one user or one machine. */
  public boolean isPersonal() {
    return root.compareTo(Root.APPSETTINGS) >= 0 || layer.equals("ProjectUser") || isSaved();
  }

  /** Whether each key in the file replaces that key's whole list. */
  public boolean isSaved() {
    return layer.equals("Saved");
  }

  /** Whether a leading {@code +} or the like is an operator, and not part of a name. */
  public boolean takesOperators() {
    return !isSaved() && !path.equals("Config/Base.ini");
  }
}
