package dev.plinth.blueprint.value;

/** Names a timer; 0 names none. */
public record TimerHandle(long handle) {}
