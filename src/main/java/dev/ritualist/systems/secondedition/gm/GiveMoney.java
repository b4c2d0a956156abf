package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import java.util.List;

/** A negative amount takes it. */
public record GiveMoney(String character, long amount) implements Move {
    @Override
    public void require(Game game) {
        long money = Acts.character(game, character).money();
        Require.within(amount, -money, Share.MOST_MONEY - money, "The amount");
    }

    @Override
    public void play(Play<Game> play) {
        long money = play.game().member(character).money() + amount;
        play.happen(new Ledger.MoneySet(character, money));
        Deed.MONEY_SET.tell(play, character, play.game().edition().money(money));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Give or take money")
                .withFields(List.of(
                        Tools.character(game),
                        Field.of(
                                "amount",
                                Words.title(game.edition().coin()) + "s",
                                Field.Kind.NUMBER,
                                -Share.MOST_MONEY,
                                Share.MOST_MONEY)));
    }
}
