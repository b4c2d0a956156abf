package dev.ritualist.session;

import dev.ritualist.journal.Pass;
import dev.ritualist.table.Change;
import dev.ritualist.table.Table;
import java.util.ArrayList;
import java.util.List;

/** The changes that a socket missed, with the table before the first of them and after each. */
record Missed(List<Table> tables, List<Change> changes) {
    static final int MOST = 1000;

    /** The updates that it would have been sent. */
    List<Delivery.Parcel> retold(Link link, Pass pass, Sitting now) {
        List<Delivery.Parcel> updates = new ArrayList<>();
        if (!changes.isEmpty()) {
            Audience alone = new Audience();
            Sitting before = now.at(tables.get(0));
            alone.admit(link, pass, before);
            for (int i = 0; i < changes.size(); i++) {
                Sitting after = now.at(tables.get(i + 1));
                updates.addAll(alone.update(before, changes.get(i), after));
                before = after;
            }
        }
        return updates;
    }
}
