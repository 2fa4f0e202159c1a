package dev.plinth.blueprint.value;

/** An sRGB colour, each part from 0 to 255. */
public record Color(int r, int g, int b, int a) {}
