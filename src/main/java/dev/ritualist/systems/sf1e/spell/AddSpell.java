package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.magic.Spell;
import dev.ritualist.systems.sf1e.magic.SpellLimits;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The GM puts a spell into the library, in place of any with its id. */
public record AddSpell(Spell spell) implements Command<Game> {
    private static final int MOST_SPELLS = 600;

    @Override
    public Optional<Refusal> check(Game game) {
        Map<String, Spell> added = game.spells().added();
        return SpellLimits.check(spell)
                .or(() -> Refusal.unless(
                        added.containsKey(spell.id()) || added.size() < MOST_SPELLS,
                        "full",
                        () -> "A session holds at most " + MOST_SPELLS + " spells of its own."));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new SpellEvent.SpellAdded(spell));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return check(game).isEmpty() ? new Preview(List.of(), null, spell) : Preview.NOTHING;
    }
}
