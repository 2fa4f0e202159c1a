package dev.plinth.blueprint.drawing;

/**
 * One version of a graph.
 *
 * @param caption {@code Before} or {@code After}; empty where nothing is compared
 */
record Pane(String caption, GraphDrawing drawing) {}
