package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;

/** A character learns a ritual, which takes no slot and no place in a repertoire. */
public record TeachRitual(String character, String ritual, boolean forget) implements Move {
    @Override
    public void require(Game game) {
        Acts.character(game, character);
        game.library().ritual(ritual);
    }

    @Override
    public void play(Play<Game> play) {
        Creature who = play.game().member(character);
        List<String> others = Copy.without(who.rituals(), ritual);
        play.happen(new Ledger.CreatureSet(who.withRituals(forget ? others : Copy.with(others, ritual))));
        (forget ? Deed.FORGOT : Deed.TAUGHT)
                .tell(play, character, play.game().library().ritual(ritual).name());
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Teach a ritual")
                .withFields(List.of(
                        Tools.character(game),
                        Tools.ritual(game),
                        Field.of("forget", "Take it away instead", Field.Kind.TOGGLE)));
    }
}
