package dev.plinth.blueprint.value;

/** A colour in linear light. */
public record LinearColor(double r, double g, double b, double a) {}
