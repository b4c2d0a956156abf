package dev.ritualist.cluster;

import java.util.List;

/**
 * One message on the clustered event bus. With no letters, it only shows that its node is there.
 *
 * @param before how many letters its node has sent to this one before, by which a loss is noticed
 * @param hearsYou whether its node is getting frames from this one
 * @param ready whether its node has been in touch with all the others, and so may be given shards
 */
record Frame(String from, long before, boolean hearsYou, boolean ready, List<Letter> letters) {}
