package dev.ritualist.systems.sf1e.view;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Offering;
import dev.ritualist.rules.Share;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Rite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of a ritual that has ended, and what it took. */
public record Reckoning(
        String summary,

        @Nullable Long lastsUntil,
        long seconds,
        int rounds,
        List<Spent> costs,
        List<Suffered> harm,
        List<String> notes) {

    public record Spent(String character, long credits, int resolve, List<Offering> offerings) {}

    public record Suffered(String character, int damage, List<String> conditions) {}

    static Reckoning of(Game game, Ledger.End end) {
        Casting casting = game.casting();
        Rite rite = casting.rite();
        List<Spent> costs = new ArrayList<>();
        List<Suffered> harm = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        casting.ledger().tolls().forEach((id, toll) -> {
            if (toll.resolve() > 0 || !toll.paid().equals(Share.NOTHING)) {
                costs.add(new Spent(
                        id, toll.paid().credits(), toll.resolve(), toll.paid().offerings()));
            }
            if (toll.damage() > 0 || !toll.conditions().isEmpty()) {
                harm.add(new Suffered(id, toll.damage(), toll.conditions()));
            }
            notes.addAll(toll.forTheGm(game.name(id)));
        });
        boolean complete = end.ending() == Ending.COMPLETED;
        return new Reckoning(
                end.ending().summary(rite.name()),
                complete ? Expiry.after(end.clock(), rite.lastsSeconds()) : null,
                end.clock() - casting.ledger().began(),
                casting.round().number(),
                costs,
                harm,
                notes);
    }
}
