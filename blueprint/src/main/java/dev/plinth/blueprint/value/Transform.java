package dev.plinth.blueprint.value;

/** Scales, then rotates, then moves. */
public record Transform(Vector location, Rotator rotation, Vector scale) {}
