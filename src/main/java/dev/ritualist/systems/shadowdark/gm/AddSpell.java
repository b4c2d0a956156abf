package dev.ritualist.systems.shadowdark.gm;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.spell.SpellSheet;
import java.util.Optional;

/** Puts a spell in the table's library, in place of any of that name. Sheets that already hold it keep their copy. */
public record AddSpell(SpellSheet spell) implements Command<Game> {
    private static final int MOST = 500;

    @Override
    public Optional<Refusal> check(Game game) {
        return listed(game)
                .check()
                .or(() -> Refusal.unless(
                        !listed(game).id().isEmpty(), "invalid", () -> "A spell's name needs a letter or a digit."))
                .or(() -> Refusal.outside(
                        game.library().with(listed(game)).added().size(), 0, MOST, "The number of added spells"));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.SpellAdded(listed(play.game())));
    }

    private Spell listed(Game game) {
        return spell.held(Spell.Source.KNOWN, null).filled(game.library().spells());
    }
}
