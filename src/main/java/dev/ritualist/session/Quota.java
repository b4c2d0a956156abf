package dev.ritualist.session;

import dev.ritualist.journal.Lease;
import dev.ritualist.journal.Records;
import dev.ritualist.journal.Write;
import dev.ritualist.protocol.Heap;
import dev.ritualist.rules.Refused;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How much more a guest's session may write. Its state is made of what it wrote, so this bounds its memory too. */
final class Quota {
    private final Lease lease;
    private long used;

    Quota(Lease lease, long used) {
        this.lease = lease;
        this.used = used;
    }

    static @Nullable Quota load(String session, Records records) throws SQLException {
        Optional<Lease> lease = records.lease(session);
        return lease.isEmpty() ? null : new Quota(lease.get(), records.size(session));
    }

    void spend(List<Write> writes) {
        long after = used + writes.stream().mapToLong(Write::size).sum();
        if (after > lease.mostBytes()) {
            throw new Refused(
                    "full",
                    "A guest's session holds at most " + Heap.words(lease.mostBytes())
                            + ", and this one is full. The GM can still save it as a file.");
        }
        used = after;
    }
}
