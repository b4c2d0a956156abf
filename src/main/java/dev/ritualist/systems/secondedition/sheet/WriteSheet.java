package dev.ritualist.systems.secondedition.sheet;

import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.casting.Preparation;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import java.util.List;

/** Adds a character, or replaces their sheet. A caster with nothing prepared has their slots filled. */
record WriteSheet(String id, CharacterSheet sheet) implements Move {
    @Override
    public void require(Game game) {
        Require.that(!game.scene().extras().containsKey(id), "taken", "A quick target already has that name.");
        SheetLimits.check(filled(game));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Creature who = filled(game);
        List<Source> casting = who.casting().stream()
                .map(source -> source.prepared().isEmpty()
                        ? source.preparing(Preparation.suggested(game, who, source))
                        : source)
                .toList();
        play.happen(new Ledger.CreatureSet(who.withCasting(casting)));
        (game.party().containsKey(id) ? Deed.SHEET_CHANGED : Deed.JOINED).tell(play, id);
        play.game().settle(play);
    }

    private Creature filled(Game game) {
        return sheet.filled(
                id, game.party().containsKey(id) ? game.member(id).spent() : Spent.NOTHING.afterPreparing());
    }
}
