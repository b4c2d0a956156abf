package dev.ritualist.systems.shadowdark.sheet;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.shadowdark.cast.Focus;
import dev.ritualist.systems.shadowdark.game.Game;
import java.util.Optional;

/** Adds a character, or replaces their sheet. */
record WriteSheet(String id, CrawlerSheet sheet) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return SheetLimits.check(sheet.filled(id, game.library().spells()));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        play.happen(new SheetWritten(
                sheet.filled(id, game.library().spells()), !game.party().containsKey(id)));
        Focus.endIfUnable(play, id);
    }
}
