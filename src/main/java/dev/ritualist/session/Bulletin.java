package dev.ritualist.session;

import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Encoded;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.ServerMessage;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Sight;
import dev.ritualist.table.Change;
import dev.ritualist.table.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One change, as each seat is told of it. Seats that read the same events share their encoding. */
final class Bulletin {
    /** An update with one reader's events and the parts that are open to all. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
    private record Edition(Reader reader, boolean eventful, byte[] opening) {}

    private final Showing.News news = new Showing.News();
    private final List<Edition> editions = new ArrayList<>(2);
    private final Map<String, Encoded> told = new HashMap<>();
    private final Change change;
    private final Sitting sitting;
    private final Showing before;
    private final Showing after;
    private byte @Nullable [] forPlayers;

    Bulletin(Showing before, Change change, Sitting sitting) {
        this.change = change;
        this.sitting = sitting;
        this.before = before;
        this.after = before.next(sitting, news);
    }

    Showing showing() {
        return after;
    }

    Encoded to(String seat) {
        Encoded update = told.get(seat);
        if (update == null) {
            update = update(seat);
            told.put(seat, update);
        }
        return update;
    }

    private Encoded update(String seat) {
        Sight sight = after.sight(seat);
        Edition edition = edition(seat, sight);
        Codec codec = sitting.codec();
        Draft draft = new Draft(edition.opening);
        if (sight.gm() && !news.gm().isEmpty()) {
            draft.parts(codec.members(news.gm()));
        } else if (!sight.gm() && !news.players().isEmpty()) {
            forPlayers = forPlayers == null ? codec.members(news.players()) : forPlayers;
            draft.parts(forPlayers);
        }
        Hand held = before.hand(seat);
        after.hand(seat).addChanges(held, draft, codec);
        boolean seen = edition.eventful
                || draft.isAddedTo()
                || !news.open().isEmpty()
                || seat.equals(change.by().seat());
        return seen
                ? draft.finish()
                : Encoded.of(Json.write(new ServerMessage.Update(change.seq(), null, List.of(), Map.of())));
    }

    private Edition edition(String seat, Sight sight) {
        for (Edition edition : editions) {
            if (edition.reader.readsAs(seat, sight, change.showsRollsTo(seat))) {
                return edition;
            }
        }
        Reader reader = Log.reader(change, sitting.table(), seat, sight);
        List<Log.Entry> events = Log.read(change, reader);
        byte[] opening =
                sitting.codec().opening(new ServerMessage.Update(change.seq(), change.by(), events, news.open()));
        Edition edition = new Edition(reader, !events.isEmpty(), opening);
        editions.add(edition);
        return edition;
    }
}
