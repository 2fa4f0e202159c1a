package dev.plinth.blueprint.value;

/** A point or a direction in a plane. */
public record Vector2D(double x, double y) {}
