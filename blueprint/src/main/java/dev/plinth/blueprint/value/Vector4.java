package dev.plinth.blueprint.value;

/** Four coordinates. */
public record Vector4(double x, double y, double z, double w) {}
