package dev.plinth.blueprint.drawing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the nodes that run into a neighbour below them or to their right. */
final class Crowding {
  private static final int CELL = 256;

  private record Cell(int column, int row) {}

  private final Map<Cell, List<Box>> cells = new HashMap<>();

  Crowding(List<Box> boxes) {
    for (Box box : boxes) {
      cells(box).forEach(cell -> cells.computeIfAbsent(cell, _ -> new ArrayList<>()).add(box));
    }
  }

  boolean isCrowded(Box box) {
    return cells(box).stream()
        .flatMap(cell -> cells.getOrDefault(cell, List.of()).stream())
        .anyMatch(other -> runsInto(box, other));
  }

  /** Of two that overlap, the one that can more easily give way does. */
  private static boolean runsInto(Box box, Box other) {
    Box shared = box.shared(other);
    return shared.width() > 0
        && shared.height() > 0
        && (shared.width() < shared.height() ? box.x() < other.x() : box.y() < other.y());
  }

  private static List<Cell> cells(Box box) {
    List<Cell> covered = new ArrayList<>();
    for (int x = Math.floorDiv(box.x(), CELL); x <= Math.floorDiv(box.right(), CELL); x++) {
      for (int y = Math.floorDiv(box.y(), CELL); y <= Math.floorDiv(box.bottom(), CELL); y++) {
        covered.add(new Cell(x, y));
      }
    }
    return covered;
  }
}
