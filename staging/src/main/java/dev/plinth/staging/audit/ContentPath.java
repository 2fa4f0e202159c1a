package dev.plinth.staging.audit;

/**
 * Where some content is.
 *
 * @param shown the path for people, with {@code !/} after each archive
 * @param path the path that rules see, relative to what is audited
 * @param depth how many archives it is inside
 * @param unpacked whether it is what a compressed file holds, of which that file's name says
 *     nothing
 * @param commit the commit that brought it, or empty outside a history
 * @param age orders commits, oldest first
 */
record ContentPath(String shown, String path, int depth, boolean unpacked, String commit, int age) {
  ContentPath(String shown, String path) {
    this(shown, path, 0, false, "", 0);
  }

  ContentPath below(String name) {
    return new ContentPath(joined(shown, name), joined(path, name), depth, false, commit, age);
  }

  ContentPath entry(String name) {
    // A compressed tar is one archive, not two.
    int inside = unpacked ? depth : depth + 1;
    return new ContentPath(
        shown + "!/" + name, joined(path, name.replace('\\', '/')), inside, false, commit, age);
  }

  /** What a compressed file holds has no name of its own. */
  ContentPath decompressed() {
    return new ContentPath(shown, path, depth + 1, true, commit, age);
  }

  /** The compressed parts of a file, whose lines and offsets are not the file's. */
  ContentPath inflated() {
    return new ContentPath(shown + "!/(inflated)", path, depth, true, commit, age);
  }

  /** The file beside it whose name ends otherwise. */
  ContentPath beside(int dropped, String ending) {
    return new ContentPath(
        shown.substring(0, Math.max(0, shown.length() - dropped)) + ending,
        path.substring(0, path.length() - dropped) + ending,
        depth,
        false,
        commit,
        age);
  }

  /** The last name of its path. */
  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  ContentPath in(String commit, int age) {
    return new ContentPath(shown, path, depth, unpacked, commit, age);
  }

  private static String joined(String folder, String name) {
    return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
  }
}
