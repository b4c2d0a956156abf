package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import dev.ritualist.systems.sf1e.statblock.StatBlock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts a pasted stat block or a ritual from the form into the library, in place of any with its id. */
public record AddRitual(
        @Nullable String text,
        @Nullable Integer level,
        @Nullable Ritual ritual) implements Command<Game> {
    private static final int MOST_RITUALS = 200;

    @Override
    public Optional<Refusal> check(Game game) {
        try {
            Map<String, Library.Entry> added = game.library().added();
            return Refusal.unless(
                    added.containsKey(read().id()) || added.size() < MOST_RITUALS,
                    "full",
                    () -> "A session holds at most " + MOST_RITUALS + " rituals of its own.");
        } catch (Refused refused) {
            return Optional.of(refused.refusal());
        }
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.RitualAdded(read()));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return check(game).isEmpty() ? new Preview(List.of(), null, read()) : Preview.NOTHING;
    }

    private Ritual read() {
        if (text != null && ritual == null) {
            return StatBlock.read(text, level);
        }
        if (text != null || ritual == null) {
            throw new Refused("invalid", "Send either \"text\", a pasted stat block, or \"ritual\".");
        }
        Refusal.enforce(RitualLimits.check(ritual));
        return ritual;
    }
}
