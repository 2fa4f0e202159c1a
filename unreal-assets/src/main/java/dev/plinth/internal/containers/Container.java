package dev.plinth.internal.containers;

import java.util.List;

/**
 * What a container's tables say. Only they are in memory: entries are read from the channels that
 * it was opened on, which the caller keeps open. Safe on any thread.
 *
 * @param mountPoint the folder that all names are below, as it is stored
 * @param folders those that hold no file of their own, each with its final slash
 * @param labels every other string in the tables
 * @param namesEncrypted whether it has names that cannot be read
 * @param leftovers one for each file that holds entries
 */
public record Container(
    String mountPoint,
    List<Entry> entries,
    List<String> folders,
    List<String> labels,
    boolean namesEncrypted,
    List<Leftovers> leftovers) {}
