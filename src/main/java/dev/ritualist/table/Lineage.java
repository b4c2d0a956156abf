package dev.ritualist.table;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Which changes the game as it stands comes from. The rest were rewound, and are only in the log. */
public final class Lineage {
    private Lineage() {}

    /** Those of these changes, given in order, that still count after the last of them. */
    public static List<Change> of(List<Change> changes) {
        Deque<Change> standing = new ArrayDeque<>();
        long latest = Long.MAX_VALUE;
        for (int i = changes.size() - 1; i >= 0; i--) {
            Change change = changes.get(i);
            if (change.seq() <= latest) {
                standing.addFirst(change);
                latest = change.rewindsTo().orElse(latest);
            }
        }
        return List.copyOf(standing);
    }
}
