package dev.plinth.blueprint.node;

/** A place among a function's statements. */
public record Label(int id) {}
