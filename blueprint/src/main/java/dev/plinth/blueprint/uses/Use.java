package dev.plinth.blueprint.uses;

/**
 * One place at which a Blueprint uses something.
 *
 * @param graph the graph, or empty for a variable, a part or the class itself
 * @param within the events or the function that reach the node, or the name of what is declared
 * @param how a word such as {@code calls}, {@code reads} or {@code extends}
 * @param name what is used, after its class where the node names one
 * @param guid the node's, or empty
 */
public record Use(String file, String graph, String within, String how, String name, String guid) {}
