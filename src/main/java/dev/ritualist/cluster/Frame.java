package dev.ritualist.cluster;

import java.util.List;

/**
 * One message on the clustered event bus. With no letters, it only shows that its node is there.
 *
 * @param before how many letters its node has sent to this one before, by which a loss is noticed
 */
record Frame(String from, long before, List<Letter> letters) {}
