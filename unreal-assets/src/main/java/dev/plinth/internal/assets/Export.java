package dev.plinth.internal.assets;

/**
 * An object that an asset holds.
 *
 * @param ref the number by which the asset refers to it, from 1
 * @param classRef the reference to its class
 * @param outer the reference to the object that holds it, or 0
 * @param isClassDefault whether it is a class default object
 */
public record Export(
    int ref,
    String name,
    int classRef,
    int outer,
    boolean isClassDefault,
    long offset,
    long size) {}
