package dev.plinth.blueprint.drawing;

/**
 * How closely a node's rows are set.
 *
 * @param row the height of a row
 * @param widestValue where a field's words are cut
 */
record Density(int row, int widestValue) {
  /** The editor's, at which wires that were straight there are straight here. */
  static final Density USUAL = new Density(32, 240);

  private static final int LEAST_ROW = 20;

  boolean canTighten() {
    return row > LEAST_ROW;
  }

  Density tighter() {
    return new Density(row - 4, widestValue - 40);
  }
}
